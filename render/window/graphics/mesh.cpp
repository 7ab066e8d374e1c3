#include "render/window/graphics/mesh.hpp"

#include <numbers>

#include "render/scene/core/theme.hpp"

namespace areacast::render {
namespace {

sf::Vector2f vector_of(const Pixel& pixel) {
  return {static_cast<float>(pixel.x()), static_cast<float>(pixel.y())};
}

Pixel side_of(const Pixel& from, const Pixel& to) {
  return Pixel{to.y() - from.y(), from.x() - to.x()}.normalized();
}

struct Slope {
  Pixel top;
  Pixel bottom;
  double run = (bottom.x() - top.x()) / (bottom.y() - top.y());  ///< for each pixel down

  double x_at(double y) const { return top.x() + run * (y - top.y()); }
};

}  // namespace

void set_view(sf::RenderTarget& target, const Frame& frame, double density) {
  const Frame whole{(frame.low * density).array().round(), (frame.high * density).array().round()};
  const Pixel window{target.getSize().x, target.getSize().y};
  sf::View view{sf::FloatRect{vector_of(whole.low / density), vector_of(whole.size() / density)}};
  view.setViewport(
      {vector_of(whole.low.cwiseQuotient(window)), vector_of(whole.size().cwiseQuotient(window))});
  target.setView(view);
}

void Mesh::build(const Drawing& drawing, const Frame& frame) {
  frame_ = frame;
  vertices_.clear();
  for (const Mark& mark : drawing.marks) std::visit(*this, mark);
}

void Mesh::draw(sf::RenderTarget& target) const {
  set_view(target, frame_, atlas_.density());
  target.draw(vertices_.data(), vertices_.size(), sf::Triangles, &atlas_.texture());
}

void Mesh::vertex(const Pixel& at, Colour colour, const Pixel& source) {
  sf::Vertex& added = vertices_.emplace_back(blank_);
  added.position = vector_of(at);
  added.color.r = colour.red;
  added.color.g = colour.green;
  added.color.b = colour.blue;
  added.color.a = colour.alpha;
  added.texCoords = vector_of(source);
}

void Mesh::quad(const Pixel& a, const Pixel& b, const Pixel& c, const Pixel& d, Colour first, Colour last) {
  for (const Pixel* corner : {&a, &b}) vertex(*corner, first);
  for (const Pixel* corner : {&c, &c, &d}) vertex(*corner, last);
  vertex(a, first);
}

void Mesh::convex(const Polyline& corners, Colour colour) {
  for (std::size_t i = 2; i < corners.size() && colour.shows(); ++i) {
    for (const std::size_t corner : {std::size_t{0}, i - 1, i}) vertex(corners[corner], colour);
  }
}

/// Cuts the polygon into level strips a pixel or more high, in each of which no edge begins or ends.
void Mesh::fill(const std::vector<Polyline>& rings, Colour colour) {
  std::vector<Slope> edges;
  std::vector<double> levels;
  for (const Polyline& ring : rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Pixel& next = ring[(i + 1) % ring.size()];
      const Pixel from{ring[i].x(), std::round(ring[i].y())};
      const Pixel to{next.x(), std::round(next.y())};
      if (from.y() != to.y()) edges.push_back(from.y() < to.y() ? Slope{from, to} : Slope{to, from});
      levels.push_back(from.y());
    }
  }
  std::ranges::sort(levels);
  levels.erase(std::ranges::unique(levels).begin(), levels.end());
  std::ranges::sort(edges, {}, [](const Slope& edge) { return edge.top.y(); });
  std::vector<Slope> open;
  auto next = edges.begin();
  for (std::size_t i = 1; i < levels.size(); ++i) {
    const double top = levels[i - 1];
    const double bottom = levels[i];
    std::erase_if(open, [&](const Slope& edge) { return edge.bottom.y() <= top; });
    for (; next != edges.end() && next->top.y() <= top; ++next) open.push_back(*next);
    std::ranges::sort(open, {}, [&](const Slope& edge) { return edge.x_at((top + bottom) / 2); });
    for (std::size_t k = 1; k < open.size(); k += 2) {
      const Slope& left = open[k - 1];
      const Slope& right = open[k];
      if (right.x_at(top) - left.x_at(top) + right.x_at(bottom) - left.x_at(bottom) < 1) continue;
      quad({left.x_at(top), top}, {right.x_at(top), top}, {right.x_at(bottom), bottom},
           {left.x_at(bottom), bottom}, colour, colour);
    }
  }
}

void Mesh::band(const Pixel& from, const Pixel& from_side, const Pixel& to, const Pixel& to_side,
                const Stroke& pen) {
  const double soft = 1 / atlas_.density();
  const double inner = std::max(0.0, (pen.width - soft) / 2);
  const auto strip = [&](double near, double far, Colour last) {
    quad(from + from_side * near, to + to_side * near, to + to_side * far, from + from_side * far, pen.colour,
         last);
  };
  if (inner > 0) strip(-inner, inner, pen.colour);
  strip(inner, inner + soft, pen.colour.faded(0));
  strip(-inner, -inner - soft, pen.colour.faded(0));
}

void Mesh::stroke(const Polyline& line, bool closed, const Stroke& pen) {
  const std::size_t count = line.size();
  if (!pen.colour.shows() || count < 2) return;
  // At a joint both pieces take the mitre, unless it is so sharp that it would make a spike.
  const auto side_at = [&](std::size_t index, const Pixel& own) -> Pixel {
    if (!closed && (index == 0 || index == count - 1)) return own;
    const Pixel mean = (side_of(line[(index + count - 1) % count], line[index]) +
                        side_of(line[index], line[(index + 1) % count])) /
                       2;
    return mean.squaredNorm() > 0.2 ? Pixel{mean / mean.squaredNorm()} : own;
  };
  double walked = 0;
  for (std::size_t i = 0; i + (closed ? 0 : 1) < count; ++i) {
    const Pixel& from = line[i];
    const Pixel& to = line[(i + 1) % count];
    const double length = (to - from).norm();
    const double start = std::exchange(walked, walked + length);
    if (length == 0 || !Frame{from.cwiseMin(to), from.cwiseMax(to)}.grown(pen.width).meets(frame_)) continue;
    const Pixel side = side_of(from, to);
    if (pen.dash == 0) {
      band(from, side_at(i, side), to, side_at((i + 1) % count, side), pen);
      continue;
    }
    const auto at = [&](double along) {
      return Pixel{from + (to - from) * std::clamp((along - start) / length, 0.0, 1.0)};
    };
    for (auto dash = static_cast<std::int64_t>(start / (2 * pen.dash));; ++dash) {
      const double begin = static_cast<double>(dash) * 2 * pen.dash;
      if (begin >= walked) break;
      if (begin + pen.dash > start && frame_.contains(at(begin)))
        band(at(begin), side, at(begin + pen.dash), side, pen);
    }
  }
}

void Mesh::place(const TextureAtlas::Sprite& sprite, const Pixel& corner) {
  const double density = atlas_.density();
  const Pixel low = (corner * density).array().round() / density;
  const Pixel size = sprite.source.size();
  for (const Pixel& share : {Pixel{0, 0}, Pixel{1, 0}, Pixel{1, 1}, Pixel{1, 1}, Pixel{0, 1}, Pixel{0, 0}}) {
    vertex(low + size.cwiseProduct(share) / density, theme::white,
           sprite.source.low + size.cwiseProduct(share));
  }
}

void Mesh::operator()(const mark::Polygon& polygon) {
  if (polygon.fill.shows()) fill(polygon.rings, polygon.fill);
  for (const Polyline& ring : polygon.rings) stroke(ring, true, polygon.stroke);
}

void Mesh::operator()(const mark::Tiles& tiles) {
  for (const Polyline& piece : tiles.pieces) convex(piece, tiles.fill);
}

void Mesh::operator()(const mark::Lines& lines) {
  for (const Polyline& line : lines.lines) stroke(line, false, lines.stroke);
}

void Mesh::operator()(const mark::Disc& disc) {
  constexpr double largest_sprite = 40;
  constexpr int sides = 72;
  if (disc.radius <= largest_sprite) {
    const TextureAtlas::Sprite& sprite = atlas_.sprite(disc);
    place(sprite, disc.centre - sprite.size / 2);
    return;
  }
  Polyline ring;
  for (int i = 0; i < sides; ++i) {
    const double angle = 2 * std::numbers::pi * i / sides;
    ring.emplace_back(disc.centre + Pixel{std::cos(angle), std::sin(angle)} * disc.radius);
  }
  convex(ring, disc.fill);
  stroke(ring, true, disc.stroke);
}

void Mesh::operator()(const mark::Rectangle& rectangle) {
  const auto& [low, high] = rectangle.frame;
  if (rectangle.fill.shows())
    quad(low, {high.x(), low.y()}, high, {low.x(), high.y()}, rectangle.fill, rectangle.fill);
  if (rectangle.stroke.colour.shows()) stroke(rectangle.frame.corners(), true, rectangle.stroke);
}

void Mesh::operator()(const mark::Text& text) {
  const TextureAtlas::Sprite& sprite = atlas_.sprite(text);
  place(sprite, text.at - sprite.size.cwiseProduct(text.anchor));
}

}  // namespace areacast::render
