#include "render/window/graphics/texture_atlas.hpp"

#include "render/scene/core/theme.hpp"

namespace areacast::render {
namespace {

void append_bytes(std::string& key, const auto&... values) {
  (key.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

}  // namespace

std::vector<std::uint8_t> rgba_of(const Raster& raster) {
  std::vector<std::uint8_t> bytes(raster.pixels.size() * 4);
  std::uint8_t* out = bytes.data();
  for (const std::uint32_t pixel : raster.pixels) {
    const std::uint32_t alpha = pixel >> 24;
    for (const int shift : {16, 8, 0}) {
      const std::uint32_t channel = pixel >> shift & 255;
      *out++ = static_cast<std::uint8_t>(alpha == 255 || alpha == 0 ? channel : channel * 255 / alpha);
    }
    *out++ = static_cast<std::uint8_t>(alpha);
  }
  return bytes;
}

TextureAtlas::TextureAtlas(Painter& painter, double density) : painter_(painter), density_(density) {
  const unsigned side = std::min(density > 1 ? 4096U : 2048U, sf::Texture::getMaximumSize());
  texture_.create(side, side);
  clear();
}

void TextureAtlas::clear() {
  sprites_.clear();
  next_ = {0, 0};
  row_height_ = 0;
  key_.clear();
  add({4, 4}, mark::Rectangle{{{0, 0}, {4, 4}}, theme::white});
}

void TextureAtlas::make_room() {
  if (next_.y + row_height_ > texture_.getSize().y * 2 / 3) clear();
}

const TextureAtlas::Sprite& TextureAtlas::add(const Pixel& size, Mark mark) {
  Drawing alone{size};
  alone.add(std::move(mark));
  const Raster raster = painter_.paint(alone, density_);
  const sf::Vector2u extent{static_cast<unsigned>(raster.width), static_cast<unsigned>(raster.height)};
  const unsigned side = texture_.getSize().x;
  if (next_.x + extent.x > side) next_ = {0, next_.y + std::exchange(row_height_, 0)};
  Sprite sprite{{}, size};
  if (extent.x <= side && next_.y + extent.y <= side) {
    texture_.update(rgba_of(raster).data(), extent.x, extent.y, next_.x, next_.y);
    sprite.source = Frame::sized({next_.x, next_.y}, {extent.x, extent.y});
    next_.x += extent.x;
    row_height_ = std::max(row_height_, extent.y);
  }
  return sprites_.emplace(key_, sprite).first->second;
}

const TextureAtlas::Sprite& TextureAtlas::sprite(const mark::Text& text) {
  key_.assign(1, 't');
  append_bytes(key_, text.size, text.colour, text.bold, text.plate, text.width, text.lines);
  key_ += text.text;
  if (const auto found = sprites_.find(key_); found != sprites_.end()) return found->second;
  mark::Text alone = text;
  alone.at = alone.anchor = {0, 0};
  return add(painter_.measure(alone), alone);
}

const TextureAtlas::Sprite& TextureAtlas::sprite(const mark::Disc& disc) {
  const double radius = std::round(disc.radius * 2) / 2;
  const Stroke stroke{disc.stroke.colour, std::round(disc.stroke.width * 4) / 4};
  key_.assign(1, 'd');
  append_bytes(key_, radius, disc.fill, stroke.colour, stroke.width);
  if (const auto found = sprites_.find(key_); found != sprites_.end()) return found->second;
  const Pixel half = Pixel::Constant(std::ceil(radius + stroke.width / 2 + 0.5));
  return add(2 * half, mark::Disc{half, radius, disc.fill, stroke});
}

}  // namespace areacast::render
