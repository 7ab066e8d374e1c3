// The step that the map and the panels show, with its odds, badges and outline.
#pragma once

#include <map>

#include "render/scene/map/area_marks.hpp"
#include "render/scene/map/token_marks.hpp"
#include "render/window/tools/document/document.hpp"

namespace areacast::render {

/// A preview at the pointer, rolls that wait to be applied, or the last step played.
struct ShownStep {
  enum class Kind { preview, pending, played };
  Kind kind = Kind::preview;
  Played played;
  std::vector<Odds> odds;  ///< of a preview, one for each result
  std::vector<Badge> badges;
  std::optional<AreaFigure> figure;
  Layer layer;
  std::string refusal;
};

struct StepRequest {
  ShownStep::Kind kind = ShownStep::Kind::played;
  std::string line;            ///< empty for the last step played
  std::optional<Layer> layer;  ///< overrides the one that the area is shown in
  /// Previews with the same key share their odds, which change with a target's cover but not otherwise with
  /// where the area is.
  std::optional<std::string> odds_key;
};

class StepView {
 public:
  /// Null if no step is shown.
  const ShownStep* step() const { return step_ ? &*step_ : nullptr; }
  /// Whether `step` is up to date for this request and this height of the floor.
  bool shows(const StepRequest& request, const Document& document, Coord floor) const;
  void show(const StepRequest& request, const Document& document, Coord floor, const Stage& stage);
  void clear() { step_.reset(); }

 private:
  std::vector<Odds> odds_for(const Played& played, const Encounter& encounter, const std::string& key);

  std::optional<ShownStep> step_;
  std::string step_key_;
  std::map<std::tuple<TokenId, Cover, SubAreaId>, Odds> odds_;
  std::string odds_key_;
};

}  // namespace areacast::render
