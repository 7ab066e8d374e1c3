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

constexpr auto category = Library::Category::features;

/// A subject before it is read.
struct UnreadFeature {
  Node asked;
  Node definition;
  Node casting;  ///< the keys of its step
  std::string title;
  std::vector<std::string> changes;  ///< for its label
};

bool is_of_srd(const Library& library, const std::string& name) {
  const Library::Entry& entry = library.entry(category, name);
  return !entry.node && entry.origin.starts_with("srd");
}

std::optional<Amount> level_of(const step::Use& use) { return use.level ? use.level : use.feature->level; }

class LabPlanReader {
 public:
  LabPlanReader(const Library& library, const Lab& lab)
      : library_(library), lab_(lab), field_(open_field(lab), lab.rules) {
    const std::vector<std::string> names = library.names(category);
    if (std::ranges::any_of(names, [&](const std::string& name) { return is_of_srd(library, name); })) return;
    built_in_ = gather_parts(keyed("include", Node::scalar("srd", {})), {}).library;
    built_in_->set_scale(library.scale());
  }

  UnreadFeature nominee_of(const Node& asked) const {
    UnreadFeature nominee{asked, asked, Node::map({}, asked.source())};
    if (!asked.is_scalar()) {
      nominee.definition = library_.resolved(category, asked);
      if (const std::optional<Node> like = value_in(asked, "like"))
        nominee.title = library_.feature(*like)->title;
      return nominee;
    }
    Node name = asked;
    if (const std::size_t at = asked.text().rfind('@');
        at != std::string::npos && !library_.has(category, asked.text())) {
      name = reworded(asked, asked.text().substr(0, at));
      nominee.casting = keyed("level", reworded(asked, asked.text().substr(at + 1)));
      nominee.changes.push_back("level " + asked.text().substr(at + 1));
    }
    // A name that neither has goes to the SRD too, for its suggestion, unless it is nearly one of the user's.
    const bool is_own =
        library_.has(category, name.text()) ||
        (!srd().has(category, name.text()) && !suggestion(name.text(), library_.names(category)).empty());
    const Library& library = is_own ? library_ : srd();
    if (!library.has(category, name.text()) && is_area_phrase(name.text())) {
      nominee.definition = keyed("area", name);
    } else {
      nominee.definition = library.definition(category, name);
      nominee.title = spoken(library.entry(category, name.text()).written);
    }
    return nominee;
  }

  UnreadFeature varied(UnreadFeature nominee, const Sweep& sweep, const std::string& value) const {
    const std::string key = word_form(sweep.key);
    if (key == "level" || key == "dc") {
      nominee.casting = nominee.casting.changed_by(keyed(key, Node::scalar(value, {sweep.option})));
      if (key == "level") nominee.changes.clear();
    } else {
      nominee.definition = with_value(nominee.definition, sweep, value, library_);
    }
    if (sweep.values.size() > 1 || key == "level") nominee.changes.push_back(sweep.key + " " + value);
    return nominee;
  }

  LabFeature subject_of(const UnreadFeature& nominee) const {
    Rolls unused;
    LabFeature subject{.use = read_use(nominee.casting.changed_by(keyed("feature", nominee.definition)),
                                       {library_, field_}, unused, true)};
    const Feature& feature = *subject.use.feature;
    const std::string& title = feature.title.empty() ? nominee.title : feature.title;
    if (!feature.area)
      nominee.asked.fail(fmt::format("{} has no area to measure", title.empty() ? "this feature" : title));
    std::vector<std::string> parts = nominee.changes;
    parts.insert(parts.begin(), title.empty() ? area_text(*feature.area, lab_.scale) : title);
    subject.label = fmt::format("{}", fmt::join(parts, ", "));
    subject.title_size = parts.front().size();

    const std::expected<Length, Refusal> reach = TestStand{lab_, subject}.reach();
    if (!reach) {
      const Encounter scene = deployed(lab_, field_.map, {.stances = {Point::Zero()}}, feature);
      nominee.asked.fail(
          fmt::format("{} cannot be placed: {}", subject.label, refusal_text(reach.error(), scene)));
    }
    if (*reach > lab_reach) {
      nominee.asked.fail(fmt::format("{} reaches {} from its origin, and the limit here is {}", subject.label,
                                     lab_.scale.text(*reach), lab_.scale.text(lab_reach)));
    }
    return subject;
  }

  std::vector<LabFeature> peers_at(Amount level) const {
    std::vector<LabFeature> peers;
    for (const std::string& name : srd().names(category)) {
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
  std::vector<UnreadFeature> nominees;
  nominees.reserve(request.features.size());
  for (const Node& feature : request.features) nominees.push_back(reader.nominee_of(feature));
  const auto check_count = [&](std::size_t count) {
    if (count > most_subjects)
      request.features.front().fail(
          fmt::format("this makes {} features, and the limit is {}", count, most_subjects));
  };
  check_count(nominees.size());
  const UnreadFeature reference = reader.nominee_of(request.reference);
  std::optional<Amount> dc;
  for (const Sweep& sweep : request.sweeps) {
    check_count(nominees.size() * sweep.values.size());
    for (const UnreadFeature& nominee : std::exchange(nominees, {})) {
      for (const std::string& value : sweep.values) nominees.push_back(reader.varied(nominee, sweep, value));
    }
    // One DC is the caster's, and so holds for all that the features are compared with.
    if (word_form(sweep.key) == "dc" && sweep.values.size() == 1)
      dc = read_amount(Node::scalar(sweep.values.front(), {sweep.option}));
  }

  LabPlan lab_plan{.lab = lab, .reference = reader.subject_of(reference)};
  for (const UnreadFeature& nominee : nominees) lab_plan.subjects.push_back(reader.subject_of(nominee));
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
  std::vector<std::string> names = library.names(category);
  std::erase_if(names, [&](const std::string& name) {
    return !library.entry(category, name).node || !library.feature(name)->area;
  });
  std::ranges::stable_sort(names, {}, [&](const std::string& name) {
    const Source source = library.entry(category, name).node->source();
    return std::tuple{source.file, source.line, source.column};
  });
  return names;
}

}  // namespace areacast
