#include "sim/files/definitions/read_area.hpp"

#include <fmt/format.h>

#include "sim/files/keys/area_words.hpp"
#include "sim/files/keys/feature_words.hpp"
#include "sim/files/keys/keys.hpp"
#include "sim/files/yaml/measures.hpp"

namespace areacast {
namespace {

constexpr std::int64_t most_copies = 100;

}  // namespace

Range read_range(const Node& node, const Scale& scale) {
  using enum Range::Kind;
  if (const std::size_t slash = node.text().find('/'); slash != std::string::npos) {  // `80/320 ft`
    const Node longest = with_text(node, node.text().substr(slash + 1));
    const std::optional<Quantity> normal = parse_quantity(node.text().substr(0, slash));
    const std::optional<Quantity> far = parse_quantity(longest.text());
    if (!normal || !far) node.fail(fmt::format("'{}' is not a range; write it as 80/320 ft", node.text()));
    return {length, read_length(longest, scale),
            read_length(with_text(node, fmt::format("{} {}", normal->count,
                                                    normal->unit.empty() ? far->unit : normal->unit)),
                        scale)};
  }
  if (parse_quantity(node.text())) return {length, read_length(node, scale)};
  return {choose(node, keys::range_words)};
}

TargetRule read_target(const Node& node) {
  const Fields fields{node, "a target", keys::target};
  TargetRule rule;
  std::vector<TokenKind> kinds;
  take_words(fields, "kind", kinds, keys::token_kind_words);
  if (!kinds.empty() && std::ranges::count(kinds, kinds[0]) == std::ssize(kinds)) rule.kind = kinds[0];
  take_words(fields, "attitude", rule.attitudes, keys::attitude_words);
  fields.take("willing", rule.willing, std::mem_fn(&Node::flag));
  fields.take("self", rule.self, std::mem_fn(&Node::flag));
  fields.take("count", rule.count, read_count);
  if (const std::optional<Node> needs = fields["needs"]) {
    for (const Node& need : needs->items()) rule.*choose(need, keys::target_need_words) = true;
  }
  fields.take_word("point", rule.point_seen, keys::point_seen_words);
  take_each(fields, "tags", rule.tags, read_word);
  fields.take("aura", rule.aura, read_word);
  return rule;
}

void read_area(const Node& node, const Scale& scale, Feature& feature) {
  const Fields fields{area_as_map(node), "an area", keys::area};
  AreaSpec& area = feature.area.emplace(read_shape(fields, scale));
  fields.take("count", area.copies, [&](const Node& count) {
    if (area.shape == ShapeKind::aura || area.takes_path())
      count.fail("an aura or a wall is put at one point only");
    return count.whole(1, most_copies);
  });
  fields.take("include_origin", area.include_origin);
  fields.take("name", feature.aura_name, read_word);
  fields.take("spreads", feature.spreads);
  fields.take("lingers", feature.lingers);
}

}  // namespace areacast
