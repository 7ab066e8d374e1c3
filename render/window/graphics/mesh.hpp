// A drawing as triangles. Lines get a soft edge a pixel wide, as multisampling is slow on software GL.
#pragma once

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include "render/window/graphics/texture_atlas.hpp"

namespace areacast::render {

/// A mesh leaves out art, clips and the rounding of corners, which only the backdrop has.
class Mesh {
 public:
  explicit Mesh(TextureAtlas& atlas) : atlas_(atlas) {}

  /// Replaces the triangles. What lies well outside `frame` may be left out.
  void build(const Drawing& drawing, const Frame& frame);
  /// Only the frame is drawn on.
  void draw(sf::RenderTarget& target) const;

  void operator()(const mark::Polygon& polygon);
  void operator()(const mark::Tiles& tiles);
  void operator()(const mark::Lines& lines);
  void operator()(const mark::Disc& disc);
  void operator()(const mark::Rectangle& rectangle);
  void operator()(const mark::Text& text);
  void operator()(const mark::Art& /*art*/) {}
  void operator()(const mark::Clip& /*clip*/) {}

 private:
  void vertex(const Pixel& at, Colour colour, const Pixel& source = TextureAtlas::white());
  /// The first two corners are in one colour and the last two in the other.
  void quad(const Pixel& a, const Pixel& b, const Pixel& c, const Pixel& d, Colour first, Colour last);
  void convex(const Polyline& corners, Colour colour);
  void fill(const std::vector<Polyline>& rings, Colour colour);
  void stroke(const Polyline& line, bool closed, const Stroke& pen);
  void band(const Pixel& from, const Pixel& from_side, const Pixel& to, const Pixel& to_side,
            const Stroke& pen);
  void place(const TextureAtlas::Sprite& sprite, const Pixel& corner);

  TextureAtlas& atlas_;
  Frame frame_;
  std::vector<sf::Vertex> vertices_;
  sf::Vertex blank_;  ///< copying a vertex is quicker than calling a constructor in SFML
};

/// Points `target` at a frame of the window, in the drawing's pixels.
void set_view(sf::RenderTarget& target, const Frame& frame, double density);

}  // namespace areacast::render
