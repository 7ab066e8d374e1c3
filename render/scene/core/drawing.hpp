// A list of things to draw, in order. It knows nothing of maps, so charts are made of the same marks.
// Positions are in pixels at normal density, with y running down.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace areacast {
struct MapArt;
}

namespace areacast::render {

using Pixel = Eigen::Vector2d;
using Polyline = std::vector<Pixel>;

struct Frame {
  Pixel low = Pixel::Zero();
  Pixel high = Pixel::Zero();

  static Frame sized(const Pixel& corner, const Pixel& size) { return {corner, corner + size}; }
  Pixel size() const { return high - low; }
  Pixel middle() const { return (low + high) / 2; }
  Frame grown(double by) const { return {low - Pixel{by, by}, high + Pixel{by, by}}; }
  Frame within(const Frame& other) const { return {low.cwiseMax(other.low), high.cwiseMin(other.high)}; }
  bool meets(const Frame& other) const {
    return low.x() < other.high.x() && other.low.x() < high.x() && low.y() < other.high.y() &&
           other.low.y() < high.y();
  }
  bool contains(const Pixel& point) const { return meets({point, point}); }
  Polyline corners() const { return {low, {high.x(), low.y()}, high, {low.x(), high.y()}}; }
  bool operator==(const Frame&) const = default;
};

/// sRGB, not premultiplied. The default is clear, and so is not drawn.
struct Colour {
  std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;

  static constexpr Colour hex(std::uint32_t rgb, double opacity = 1) {
    return Colour{static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                  static_cast<std::uint8_t>(rgb), 255}
        .faded(opacity);
  }
  constexpr Colour faded(double share) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * share)};
  }
  constexpr Colour opaque() const { return {red, green, blue, 255}; }
  constexpr bool shows() const { return alpha != 0; }
  auto operator<=>(const Colour&) const = default;
};

struct Stroke {
  Colour colour;
  double width = 1;
  double dash = 0;  ///< the length of a dash, and of the gap after it; 0 is a solid line
};

namespace mark {

/// Closed rings, filled by the even-odd rule.
struct Polygon {
  std::vector<Polyline> rings;
  Colour fill;
  Stroke stroke;
};

/// Convex pieces that do not overlap, filled with no seam between neighbours.
struct Tiles {
  std::vector<Polyline> pieces;
  Colour fill;
};

struct Lines {
  std::vector<Polyline> lines;
  Stroke stroke;
};

struct Disc {
  Pixel centre;
  double radius = 0;
  Colour fill;
  Stroke stroke;
};

struct Rectangle {
  Frame frame;
  Colour fill;
  double corner = 0;  ///< the radius of its corners
  Stroke stroke;
};

/// UTF-8 in any script, which is never read as markup.
struct Text {
  Pixel at = Pixel::Zero();
  std::string text;
  double size = 13;
  Colour colour;
  Pixel anchor{0, 0};  ///< the point of its box that lies on `at`: {0, 0} is top left, {1, 1} bottom right
  bool bold = false;
  Colour plate;      ///< a rounded label behind it, which is part of its box
  double width = 0;  ///< if not 0, it wraps at this width
  int lines = 1;     ///< with a width, what does not fit in this many lines becomes an ellipsis
};

struct Art {
  Frame frame;
  std::shared_ptr<const MapArt> art;
};

/// Keeps later marks within a frame, until the next `Clip`.
struct Clip {
  std::optional<Frame> frame;
};

}  // namespace mark

using Mark = std::variant<mark::Polygon, mark::Tiles, mark::Lines, mark::Disc, mark::Rectangle, mark::Text,
                          mark::Art, mark::Clip>;

struct Drawing {
  Pixel size = Pixel::Zero();
  std::vector<Mark> marks;

  void add(Mark mark);
  void line(const Pixel& from, const Pixel& to, const Stroke& stroke);
};

/// What laying out a drawing has to ask of whatever will paint it.
class PaintBackend {
 public:
  virtual ~PaintBackend() = default;
  virtual Pixel measure(const mark::Text& text) = 0;
  /// Whether the art can be read.
  virtual bool can_show(const std::shared_ptr<const MapArt>& art) = 0;

  Frame frame_of(const mark::Text& text);
};

}  // namespace areacast::render
