#include "sim/files/lab/read_plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "sim/files/definitions/includes.hpp"
#include "sim/files/definitions/read_area.hpp"
#include "sim/files/output/log.hpp"
#include "sim/files/script/read_use.hpp"

namespace areacast {
namespace {

constexpr auto features_category = Library::Category::features;

/// A feature that the lab is asked to measure, as YAML that sweeps can still change.
struct UnreadFeature {
  Node asked;
  Node definition;
  Node casting;  ///< the keys of its step
  std::string title;
  std::vector<std::string> changes;  ///< for its label
};

bool is_of_srd(const Library& library, const std::string& name) {
  const Library::Entry& entry = library.entry(features_category, name);
  return !entry.node && entry.origin.starts_with("srd");
}

std::optional<Amount> level_of(const step::Use& use) { return use.level ? use.level : use.feature->level; }

class LabPlanReader {
 public:
  LabPlanReader(const Library& library, const Lab& lab)
      : library_(library), lab_(lab), field_(open_field(lab), lab.rules) {
    const std::vector<std::string> names = library.names(features_category);
    if (std::ranges::any_of(names, [&](const std::string& name) { return is_of_srd(library, name); })) return;
    built_in_ = gather_parts(keyed("include", Node::scalar("srd", {})), {}).library;
    built_in_->set_scale(library.scale());
  }

  UnreadFeature look_up(const Node& asked) const {
    UnreadFeature unread{asked, asked, Node::map({}, asked.source())};
    if (!asked.is_scalar()) {
      unread.definition = library_.resolved(features_category, asked);
      if (const std::optional<Node> like = value_in(asked, "like"))
        unread.title = library_.feature(*like)->title;
      return unread;
    }
    Node name = asked;
    if (const std::size_t at = asked.text().rfind('@');
        at != std::string::npos && !library_.has(features_category, asked.text())) {
      name = with_text(asked, asked.text().substr(0, at));
      unread.casting = keyed("level", with_text(asked, asked.text().substr(at + 1)));
      unread.changes.push_back("level " + asked.text().substr(at + 1));
    }
    // A name that neither library has is looked up in the SRD, whose error suggests a near name, unless the
    // name is
    // near one of the user's own.
    const bool is_own = library_.has(features_category, name.text()) ||
                        (!srd().has(features_category, name.text()) &&
                         !suggestion(name.text(), library_.names(features_category)).empty());
    const Library& library = is_own ? library_ : srd();
    if (!library.has(features_category, name.text()) && is_area_phrase(name.text())) {
      unread.definition = keyed("area", name);
    } else {
      unread.definition = library.definition(features_category, name);
      unread.title = spoken(library.entry(features_category, name.text()).written);
    }
    return unread;
  }

  UnreadFeature varied(UnreadFeature unread, const Sweep& sweep, const std::string& value) const {
    const std::string key = word_form(sweep.key);
    if (key == "level" || key == "dc") {
      unread.casting = unread.casting.changed_by(keyed(key, Node::scalar(value, {sweep.option})));
      if (key == "level") unread.changes.clear();
    } else {
      unread.definition = with_value(unread.definition, sweep, value, library_);
    }
    if (sweep.values.size() > 1 || key == "level") unread.changes.push_back(sweep.key + " " + value);
    return unread;
  }

  LabFeature subject_of(const UnreadFeature& unread) const {
    Rolls unused;
    LabFeature subject{.use = read_use(unread.casting.changed_by(keyed("feature", unread.definition)),
                                       {library_, field_}, unused, true)};
    const Feature& feature = *subject.use.feature;
    const std::string& title = feature.title.empty() ? unread.title : feature.title;
    if (!feature.area)
      unread.asked.fail(fmt::format("{} has no area to measure", title.empty() ? "this feature" : title));
    std::vector<std::string> parts = unread.changes;
    parts.insert(parts.begin(), title.empty() ? area_text(*feature.area, lab_.scale) : title);
    subject.label = fmt::format("{}", fmt::join(parts, ", "));
    subject.title_size = parts.front().size();

    const std::expected<Length, Refusal> reach = TestStand{lab_, subject}.reach();
    if (!reach) {
      const Encounter scene = deployed(lab_, field_.map, {.stances = {Point::Zero()}}, feature);
      unread.asked.fail(
          fmt::format("{} cannot be placed: {}", subject.label, refusal_text(reach.error(), scene)));
    }
    if (*reach > lab_reach) {
      unread.asked.fail(fmt::format("{} reaches {} from its origin, and the limit here is {}", subject.label,
                                    lab_.scale.text(*reach), lab_.scale.text(lab_reach)));
    }
    return subject;
  }

  std::vector<LabFeature> peers_at(Amount level) const {
    std::vector<LabFeature> peers;
    for (const std::string& name : srd().names(features_category)) {
      if (!is_of_srd(srd(), name)) continue;
      const Feature& feature = *srd().feature(name);
      if (feature.type != FeatureType::spell || feature.level != level || !feature.area ||
          !feature.does_damage())
        continue;
      LabFeature& peer = peers.emplace_back(LabFeature{feature.title, {.feature = srd().feature(name)}});
      for (const std::vector<Word>& choices : feature.options) peer.use.options.push_back(choices.front());
    }
    return peers;
  }

 private:
  const Library& srd() const { return built_in_ ? *built_in_ : library_; }

  const Library& library_;
  const Lab& lab_;
  Encounter field_;
  std::shared_ptr<Library> built_in_;  ///< if the library has no SRD
};

}  // namespace

LabPlan read_lab_plan(const LabRequest& request, const Library& library, const Lab& lab) {
  const LabPlanReader reader{library, lab};
  std::vector<UnreadFeature> all_unread;
  all_unread.reserve(request.features.size());
  for (const Node& feature : request.features) all_unread.push_back(reader.look_up(feature));
  const auto check_count = [&](std::size_t count) {
    if (count > most_subjects)
      request.features.front().fail(
          fmt::format("this makes {} features, and the limit is {}", count, most_subjects));
  };
  check_count(all_unread.size());
  const UnreadFeature reference = reader.look_up(request.reference);
  std::optional<Amount> dc;
  for (const Sweep& sweep : request.sweeps) {
    check_count(all_unread.size() * sweep.values.size());
    for (const UnreadFeature& unread : std::exchange(all_unread, {})) {
      for (const std::string& value : sweep.values) all_unread.push_back(reader.varied(unread, sweep, value));
    }
    // A single DC is taken as the caster's, so the reference and the peers get it too.
    if (word_form(sweep.key) == "dc" && sweep.values.size() == 1)
      dc = read_amount(Node::scalar(sweep.values.front(), {sweep.option}));
  }

  LabPlan lab_plan{.lab = lab, .reference = reader.subject_of(reference)};
  for (const UnreadFeature& unread : all_unread) lab_plan.subjects.push_back(reader.subject_of(unread));
  const std::optional<Amount> level = level_of(lab_plan.subjects.front().use);
  lab_plan.peer_level = level ? level : level_of(lab_plan.reference.use);
  if (lab_plan.peer_level) lab_plan.peers = reader.peers_at(*lab_plan.peer_level);
  lab_plan.reference.use.dc = dc;
  for (LabFeature& peer : lab_plan.peers) peer.use.dc = dc;
  std::erase_if(lab_plan.peers, [&](const LabFeature& peer) {
    return peer.label == lab_plan.reference.label ||
           std::ranges::contains(lab_plan.subjects, peer.label, &LabFeature::label);
  });
  if (request.with_peers) {
    for (LabFeature& peer : std::exchange(lab_plan.peers, {})) {
      const std::expected<Length, Refusal> reach = TestStand{lab, peer}.reach();
      if (reach && *reach <= lab_reach) lab_plan.subjects.push_back(std::move(peer));
    }
  }
  return lab_plan;
}

std::vector<std::string> own_areas(const Library& library) {
  std::vector<std::string> names = library.names(features_category);
  std::erase_if(names, [&](const std::string& name) {
    return !library.entry(features_category, name).node || !library.feature(name)->area;
  });
  std::ranges::stable_sort(names, {}, [&](const std::string& name) {
    const Source source = library.entry(features_category, name).node->source();
    return std::tuple{source.file, source.line, source.column};
  });
  return names;
}

}  // namespace areacast
