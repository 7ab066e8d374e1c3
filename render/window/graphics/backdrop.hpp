// The floor and the walls, painted at the size of the screen and kept until they change.
// So art of any size is never a texture, and a frame costs the same with ten walls or ten thousand.
#pragma once

#include <SFML/Graphics/RenderTarget.hpp>

#include "render/window/graphics/texture_atlas.hpp"
#include "render/window/tools/map_editor.hpp"

namespace areacast::render {

class Backdrop {
 public:
  Backdrop(Painter& painter, double density, bool for_players)
      : painter_(painter), density_(density), for_players_(for_players) {}

  /// While the camera is `moving`, what was last painted is stretched to fit, over a coarse picture of the
  /// whole map.
  void update(const MapEditor& editor, const Camera& camera, bool moving);
  void draw(sf::RenderTarget& target, const Camera& camera) const;
  /// Whether the backdrop is painted for this camera.
  bool is_sharp(const Camera& camera) const { return in_view_.seen_from == camera; }

 private:
  struct Image {
    std::optional<Camera> seen_from;
    sf::Texture texture;
  };
  void paint(Image& image, const MapEditor& editor, const Camera& camera, double density);

  Painter& painter_;
  double density_;
  bool for_players_;
  std::tuple<std::shared_ptr<const BattleMap>, Revision, Coord> cache_key_;
  Image in_view_;
  Image whole_map_;
};

}  // namespace areacast::render
