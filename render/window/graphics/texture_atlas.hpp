// Text and discs, painted once by Cairo into one texture, so that a frame of them is a single draw call
// and names are right in any script.
#pragma once

#include <SFML/Graphics/Texture.hpp>
#include <unordered_map>

#include "render/export/painter.hpp"

namespace areacast::render {

/// Straight RGBA, as textures take it.
std::vector<std::uint8_t> rgba_of(const Raster& raster);

class TextureAtlas : public PaintBackend {
 public:
  struct Sprite {
    Frame source;  ///< in the texture
    Pixel size;    ///< of the text or disc, in the drawing's pixels
  };

  /// `density` is the screen's pixels for each of the drawing's.
  TextureAtlas(Painter& painter, double density);

  Pixel measure(const mark::Text& text) override { return sprite(text).size; }
  bool can_show(const std::shared_ptr<const MapArt>& art) override { return painter_.can_show(art); }

  const Sprite& sprite(const mark::Text& text);
  const Sprite& sprite(const mark::Disc& disc);
  /// Starts afresh if the texture is filling up. Call only between frames, as every sprite becomes invalid.
  void make_room();

  const sf::Texture& texture() const { return texture_; }
  double density() const { return density_; }
  /// A place in the texture that is plain white.
  static Pixel white() { return {2, 2}; }

 private:
  const Sprite& add(const Pixel& size, Mark mark);
  void clear();

  Painter& painter_;
  double density_;
  sf::Texture texture_;
  std::unordered_map<std::string, Sprite> sprites_;
  std::string key_;
  sf::Vector2u next_;  ///< sprites are packed in rows
  unsigned row_height_ = 0;
};

}  // namespace areacast::render
