#include "sim/files/definitions/library.hpp"

#include <fmt/format.h>

#include "sim/files/definitions/read_feature.hpp"
#include "sim/files/definitions/read_values.hpp"

namespace areacast {
namespace {

constexpr int deepest_like = 32;

/// `other_name` alone stands for `{like: other_name}`.
Node tree_of(const Library::Entry& entry) {
  const Node node = entry.node ? *entry.node : Node::parse(entry.line, entry.origin).entries().front().value;
  return node.is_scalar() ? keyed("like", node) : node;
}

}  // namespace

void Library::define(Category category, Entry entry) {
  const auto [slot, is_new] = entries_.try_emplace({category, key_form(entry.written)});
  if (!is_new) entry.replaces = std::make_shared<const Entry>(std::move(slot->second));
  slot->second = std::move(entry);
}

bool Library::has(Category category, std::string_view name) const {
  return entries_.contains({category, key_form(name)});
}

std::vector<std::string> Library::names(Category category) const {
  std::vector<std::string> names;
  for (auto entry = entries_.lower_bound({category, ""});
       entry != entries_.end() && entry->first.first == category; ++entry) {
    names.push_back(entry->first.second);
  }
  return names;
}

const Library::Entry& Library::entry(Category category, std::string_view name) const {
  return entries_.at({category, key_form(name)});
}

const Library::Entry& Library::find(Category category, const Node& name) const {
  if (has(category, name.text())) return entry(category, name.text());
  const std::string hint = suggestion(name.text(), names(category));
  const bool has_srd =
      std::ranges::any_of(entries_, [](const auto& entry) { return entry.second.origin.starts_with("srd"); });
  const char* what = category == Category::features    ? "feature"
                     : category == Category::creatures ? "creature"
                                                       : "condition";
  name.fail(fmt::format("unknown {} '{}'{}", what, name.text(),
                        !hint.empty() ? hint
                        : has_srd     ? "; 'areacast list' shows those that are built in"
                                      : "; 'include: [srd]' brings in the SRD"));
}

Node Library::definition(Category category, const Node& name) const {
  const Entry& found = find(category, name);
  return resolved(category, tree_of(found), &found, 0);
}

Node Library::resolved(Category category, const Node& node) const {
  return resolved(category, node, nullptr, 0);
}

Node Library::resolved(Category category, const Node& node, const Entry* self, int depth) const {
  const std::optional<Node> like = value_in(node, "like");
  if (!like) return node;
  const bool like_itself = self != nullptr && key_form(self->written) == key_form(like->text());
  const Entry* model = like_itself ? self->replaces.get() : &find(category, *like);
  if (model == nullptr || depth >= deepest_like) {
    like->fail(fmt::format("'{}' ends up being like itself, or the chain of 'like' is over {} long",
                           like->text(), deepest_like));
  }
  Node base = without(resolved(category, tree_of(*model), model, depth + 1), "name");
  // An area of another shape has nothing to take from the old one.
  if (const std::optional<Node> area = value_in(node, "area"); area && value_in(*area, "shape"))
    base = without(base, "area");
  Node changed = base.changed_by(without(node, "like"));
  const std::optional<Node> had = value_in(base, "has");
  const std::optional<Node> more = value_in(node, "has");
  if (!had || !more) return changed;
  std::vector<Node> both = more->items();
  std::ranges::copy(had->items(), std::back_inserter(both));
  return changed.changed_by(keyed("has", Node::list(std::move(both), more->source())));
}

FeatureRef Library::feature(const Node& name) const {
  const std::string key = key_form(name.text());
  if (const auto known = features_.find(key); known != features_.end()) return known->second;
  const Node node = definition(Category::features, name);
  return features_[key] = read_feature(node, entry(Category::features, key).written, *this);
}

}  // namespace areacast
