// All that the GM does at the map, with no window: tools, selection, previews and rolls.
#pragma once

#include <map>

#include "render/scene/map/token_marks.hpp"
#include "render/scene/map/why_marks.hpp"
#include "render/window/tools/aiming.hpp"
#include "render/window/tools/document.hpp"
#include "render/window/tools/placement_search.hpp"

namespace areacast::render {

/// The band for the names of cells, above the map and left of it.
inline constexpr double names_margin = 20;

enum class Tool { select, cast, add, draw, erase, ruler, sight, shift, align };

/// What the `draw` tool makes.
enum class WallKind { wall, door, window, curtain, solid, half_cover };

/// A step that is on show: a preview at the pointer, rolls that wait to be applied, or the last step played.
struct ShownStep {
  enum class Kind { preview, pending, played };
  Kind kind = Kind::preview;
  std::string source;  ///< what it was worked out from
  Played played;
  std::vector<Odds> odds;  ///< of a preview, one for each result
  std::vector<Badge> badges;
  std::optional<AreaFigure> figure;
  Layer layer;
  std::string refusal;
};

/// A use whose rolls the GM can still change.
struct Resolution {
  std::string title;
  std::string keys;
  Rolls rolls;
  bool pending = false;        ///< it is not yet applied
  std::uint64_t revision = 0;  ///< it lapses when the document moves on
};

class MapEditor {
 public:
  MapEditor(Document opened, Medium& medium);

  Document document;
  Camera camera;
  Snap snap = Snap::grid;
  std::optional<TokenId> selected;
  std::optional<TokenId> listed;  ///< the token whose row in a panel the pointer is on
  Coord floor = 0;                ///< a height in the storey that is shown
  std::optional<Layer> layer;     ///< overrides the one that an area is shown in
  Aiming aiming;
  bool pinned = false;  ///< the area stays put, and the pointer asks why
  bool ask_before_applying = false;
  std::string creature;  ///< what the `add` tool adds; empty for a plain token
  std::string team = "monsters";
  WallKind building = WallKind::wall;
  Length building_height;  ///< 0 is all the way up
  int cells_dragged = 3;   ///< by the `align` tool, along each side
  std::string notice;      ///< why the last action did nothing

  // What is on show. `refresh` brings these up to date.
  void refresh();
  Tool tool() const { return tool_; }
  /// With whatever is being dragged or placed where the pointer has it.
  const Encounter& shown() const { return trial_ ? *trial_->after : document.now(); }
  const ShownStep* showing() const { return showing_ ? &*showing_ : nullptr; }
  const Resolution* resolution() const { return resolution_ ? &*resolution_ : nullptr; }
  Storey storey() const { return storey_at(*document.now().map, floor); }
  Stage stage() const { return {shown(), camera, storey(), *medium_}; }
  /// What the pointer does now, in a sentence.
  std::string hint() const;

  // The pointer, in pixels. `shift` is that key.
  void move(const Pixel& pixel);
  void leave() { over_map_ = false; }
  void press(bool shift = false);
  void release();
  /// A right click: pins an area, or ends what is being drawn.
  void other_click();
  void zoom(double notches, const Pixel& pivot);
  void fit();

  // Commands.
  /// Adds a line to the document, or else sets `notice`. Returns whether it was added.
  bool act(const std::string& line);
  void take_tool(Tool tool);
  void take_feature(FeatureRef feature);
  void take_shape(ShapeKind shape);
  void take_zone(const Zone& zone);
  void select(std::optional<TokenId> token);
  /// Each by so many notches.
  void turn(int notches);
  void tilt(int notches);
  void raise(int notches);
  void resize(int notches);
  /// Pins the area in hand at its best place, and then at each runner-up, over a heat map of all the places.
  void advise();
  /// Takes in what that search has found since the last call. Returns whether there was anything.
  bool collect_advice();
  bool is_searching() const { return advice_ && !advice_->search.is_done(); }
  /// Whether the area is where the search put it.
  bool is_advised() const {
    return tool_ == Tool::cast && pinned && advice_ && !advice_->places.empty() &&
           advice_->source == choice_source();
  }
  void climb(int storeys);
  /// Sets the elevation of the selected token.
  void lift_to(Coord height);
  /// Shows the state after so many steps.
  void go_to(std::size_t position);
  /// Rolls that wait to be applied are the first thing to go, and then each correction to the last step.
  void undo();
  void redo();
  bool can_redo() const {
    return document.can_redo() || (!uncorrected_.empty() && is_last(uncorrected_.back().from));
  }
  /// Whether the last step is the GM's own roll of initiative, whose totals can still be typed over.
  bool can_enter_initiative() const;
  void enter_initiative(TokenId token, Amount total);
  void confirm();
  void cancel();
  void next_turn();
  void duplicate();
  void remove();
  /// Replaces the dice of the open resolution.
  void enter_rolls(const Rolls& rolls);
  /// After the document is read again, finds the selected token and the feature in hand by their names.
  void reopened(const std::string& selected_id, const FeatureRef& held);

  // Drawing. The backdrop changes only with the board, the storey and the camera.
  Drawing backdrop(const Camera& view, bool for_players) const;
  Drawing overlay();
  Drawing players_overlay(const Camera& view);
  /// Nothing if no area is on show.
  Drawing side_view(const Frame& frame) const;

 private:
  /// A step as the GM had it at one time.
  struct Version {
    std::size_t position = 0;
    std::string line;
    std::optional<Resolution> resolution;
  };
  struct Correction {
    Version from;
    Version to;
  };

  /// Whether it is the step that was added last, and nothing waits to be redone.
  bool is_last(const Version& version) const;
  /// Puts a version in place of the step that was added last, or else sets `notice`. Returns whether it did.
  bool restore(const Version& version);
  /// The same, so that it can be undone.
  void correct(std::string line, std::optional<Resolution> resolution);
  Pointer pointer() const;
  std::optional<std::string> use_keys() const;
  std::optional<std::string> trial_line() const;
  /// Changes with the state, the feature in hand or its user.
  std::string choice_source() const;
  void refresh_showing();
  void show(ShownStep showing, const Encounter& encounter);
  void cast(bool shift);
  void press_to_select();
  void drop_token();
  Plan drawing_spot() const;
  void add_corner();
  void build(const std::vector<Plan>& corners);
  void align_grid();
  void draw_pieces(Drawing& drawing, Stage& stage);
  void draw_sight(Drawing& drawing, const Stage& stage);
  void draw_range(Drawing& drawing, const Stage& stage);
  /// Each returns words for the pointer.
  std::string draw_tool(Drawing& drawing, const Stage& stage) const;
  std::string draw_hover(Drawing& drawing, const Stage& stage) const;

  struct Drag {
    Pixel from;
    Plan spot;
    std::optional<TokenId> token;
    bool moved = false;
  };
  struct Advice {
    std::string source;
    PlacementSearch search;
    std::vector<std::string> places;  ///< as keys, the best first; none until they are found
    std::size_t chosen = 0;
    HeatMap heat;
  };
  /// Contours, with what they were traced for.
  struct Traced {
    std::string source;
    std::vector<Contour> contours;
  };

  Medium* medium_;
  Tool tool_ = Tool::select;
  Pixel pixel_ = Pixel::Zero();
  bool over_map_ = false;
  std::optional<Pointer> aim_;  ///< where the pointer last was while it led an area
  std::optional<Drag> drag_;
  std::optional<Pixel>
      cast_from_;              ///< the pointer has stayed here since a use, so nothing is to hide the results
  std::vector<Plan> corners_;  ///< of what is being drawn or measured
  std::string zone_keys_;      ///< pick out what the `shift` tool moves
  std::optional<Document::Entry> trial_;
  std::optional<ShownStep> showing_;
  std::optional<Resolution> resolution_;
  std::vector<Correction> corrections_;  ///< the latest last
  std::vector<Correction> uncorrected_;  ///< those that are undone
  std::uint64_t seen_revision_ = 0;
  std::uint64_t dismissed_ = 0;  ///< the revision whose last step is put away
  std::string odds_source_;
  std::map<std::tuple<TokenId, Cover, SubAreaId>, Odds> odds_;
  std::optional<Advice> advice_;
  ZoneFigures zones_;
  Traced sight_;
  std::vector<Badge> unseen_;  ///< by the selected token, while the `sight` tool is in hand
  Traced range_;
};

/// `feature: fog_cloud, by: druid`
std::string casting_keys(const Casting& casting, const Encounter& encounter);

}  // namespace areacast::render
