#include "render/scene/core/drawing.hpp"

namespace areacast::render {

void Drawing::add(Mark mark) { marks.push_back(std::move(mark)); }

void Drawing::line(const Pixel& from, const Pixel& to, const Stroke& stroke) {
  marks.emplace_back(mark::Lines{{{from, to}}, stroke});
}

Frame PaintBackend::frame_of(const mark::Text& text) {
  const Pixel size = measure(text);
  return Frame::sized(text.at - size.cwiseProduct(text.anchor), size);
}

}  // namespace areacast::render
