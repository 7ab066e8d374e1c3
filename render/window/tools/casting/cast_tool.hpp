// Aims a feature or a bare shape, previews it, and rolls it on a click.
#pragma once

#include "render/window/tools/casting/aiming.hpp"
#include "render/window/tools/casting/placement_search.hpp"
#include "render/window/tools/editor/tool_context.hpp"

namespace areacast::render {

class CastTool : public Tool {
 public:
  using Tool::Tool;

  Aiming aiming;
  std::optional<Layer> layer;        ///< overrides the one that the area is shown in
  bool ask_before_applying = false;  ///< rolls wait for Enter, as after a Shift-click

  /// Each makes this the tool in use.
  void aim_feature(FeatureRef feature);
  void aim_shape(ShapeKind shape);
  /// Whether the area stays put, so that the pointer can ask about tokens and cells.
  bool is_pinned() const { return pinned_; }

  /// Pins the area at its best place, and on later calls at each runner-up, over a heat map of all the
  /// places.
  void find_best_place();
  /// Takes in what the search has found since the last call. Returns whether there was anything.
  bool collect_search();
  bool is_searching() const { return best_ && !best_->search.is_done(); }
  /// Whether the area is where the search put it.
  bool is_at_best_place() const;

  std::string hint() const override;
  void move(const Pixel& by) override;
  void press(bool shift) override;
  bool right_click() override;
  void confirm() override { cast(false); }
  void raise(int notches) override;
  void resize(int notches) override;
  void deactivate() override;
  void document_changed() override;
  void document_reloaded() override;
  std::optional<StepRequest> step_to_show() const override;
  Hover hover() const override;
  void draw(Drawing& drawing, Stage& stage, DrawPass pass) override;
  std::string draw_at_pointer(Drawing& drawing, const Stage& stage) const override;

 private:
  struct BestPlaces {
    std::string cache_key;  ///< of the choice that the search is for
    PlacementSearch search;
    std::size_t chosen = 0;
  };

  void activate();
  /// Changes with the document, the aimed feature, its settings or its user.
  std::string cache_key() const;
  /// The keys of the `use` step, or nothing if the pointer is on nothing that would do.
  std::optional<std::string> use_keys() const;
  void cast(bool shift);
  void draw_range(Drawing& drawing, const Stage& stage, TokenId user);

  bool pinned_ = false;
  Pointer aim_;  ///< where the pointer last was while the area followed it
  std::optional<BestPlaces> best_;
  std::vector<Contour> range_ring_;
  std::string range_ring_key_;
};

}  // namespace areacast::render
