#include "render/window/graphics/backdrop.hpp"

#include <SFML/Graphics/RectangleShape.hpp>
#include <SFML/Graphics/Sprite.hpp>

#include "render/scene/core/theme.hpp"
#include "render/window/graphics/mesh.hpp"

namespace areacast::render {

void Backdrop::paint(Image& image, const MapEditor& editor, const Camera& camera, double density) {
  const Camera local{{{0, 0}, camera.frame.size()}, camera.corner - camera.frame.low, camera.cell};
  const double most = sf::Texture::getMaximumSize() - 1;
  const Raster raster = painter_.paint(backdrop_drawing(editor, local, for_players_),
                                       std::min(density, most / local.frame.high.maxCoeff()));
  const sf::Vector2u size{static_cast<unsigned>(raster.width), static_cast<unsigned>(raster.height)};
  if (image.texture.getSize() != size) image.texture.create(size.x, size.y);
  image.texture.update(rgba_of(raster).data());
  image.seen_from = camera;
}

void Backdrop::update(const MapEditor& editor, const Camera& camera, bool moving) {
  const Encounter& now = editor.document.now();
  const std::tuple cache_key{now.map, now.board.revision(), editor.storey().bottom};
  if (std::exchange(cache_key_, cache_key) != cache_key)
    in_view_.seen_from = whole_map_.seen_from = std::nullopt;
  if (is_sharp(camera)) return;
  if (!moving || !in_view_.seen_from) {
    paint(in_view_, editor, camera, density_);
  } else if (!whole_map_.seen_from) {
    Camera whole = Camera::fitting(now.map->grid.extent(), {{0, 0}, {1200, 1200}}, 60);
    const Frame frame = whole(now.map->grid.extent());
    whole.frame = {frame.low.array().floor(), frame.high.array().ceil()};
    paint(whole_map_, editor, whole, 1);
  }
}

void Backdrop::draw(sf::RenderTarget& target, const Camera& camera) const {
  set_view(target, camera.frame, density_);
  if (!is_sharp(camera)) {
    sf::RectangleShape page{target.getView().getSize()};
    page.setPosition(target.getView().getCenter() - page.getSize() / 2.0F);
    page.setFillColor({theme::page.red, theme::page.green, theme::page.blue});
    target.draw(page, sf::BlendNone);
  }
  for (const Image* image : {&whole_map_, &in_view_}) {
    if (!image->seen_from || (image == &whole_map_ && is_sharp(camera))) continue;
    const Camera& from = *image->seen_from;
    const double zoom = camera.cell / from.cell;
    const Eigen::Vector2f corner = (camera.corner + (from.frame.low - from.corner) * zoom).cast<float>();
    const sf::Vector2u size = image->texture.getSize();
    const Eigen::Vector2f scale =
        (from.frame.size().cwiseQuotient(Pixel{size.x, size.y}) * zoom).cast<float>();
    sf::Sprite sprite{image->texture};
    sprite.setPosition(corner.x(), corner.y());
    sprite.setScale(scale.x(), scale.y());
    target.draw(sprite, sf::BlendNone);
  }
}

}  // namespace areacast::render
