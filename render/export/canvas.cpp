#include "render/export/canvas.hpp"

#include <numbers>

namespace areacast::render {
namespace {

class Canvas {
 public:
  Canvas(cairo_t* cairo, double art_density, Typesetter& typesetter, ArtCache& art_cache)
      : cairo_(cairo), art_density_(art_density), typesetter_(typesetter), art_cache_(art_cache) {}

  void operator()(const mark::Polygon& polygon) {
    for (const Polyline& ring : polygon.rings) trace(ring, true);
    finish(polygon.fill, polygon.stroke);
  }
  void operator()(const mark::Tiles& tiles) {
    for (const Polyline& piece : tiles.pieces) trace(piece, true);
    finish(tiles.fill, {});
  }
  void operator()(const mark::Lines& lines) {
    for (const Polyline& line : lines.lines) trace(line, false);
    finish({}, lines.stroke);
  }
  void operator()(const mark::Disc& disc) {
    cairo_arc(cairo_, disc.centre.x(), disc.centre.y(), disc.radius, 0, 2 * std::numbers::pi);
    finish(disc.fill, disc.stroke);
  }
  void operator()(const mark::Rectangle& rectangle) {
    const double radius = std::min(rectangle.corner, rectangle.frame.size().minCoeff() / 2);
    double angle = std::numbers::pi;
    for (const Pixel& centre : rectangle.frame.grown(-radius).corners()) {
      cairo_arc(cairo_, centre.x(), centre.y(), radius, angle, angle + std::numbers::pi / 2);
      angle += std::numbers::pi / 2;
    }
    cairo_close_path(cairo_);
    finish(rectangle.fill, rectangle.stroke);
  }
  void operator()(const mark::Text& text) {
    const Typesetter::Block block = typesetter_.set(text);
    const Pixel corner = text.at - block.size.cwiseProduct(text.anchor);
    (*this)(mark::Rectangle{Frame::sized(corner, block.size), text.plate, text.size * 0.4});
    use(text.colour);
    cairo_move_to(cairo_, corner.x() + block.inset.x(), corner.y() + block.inset.y());
    pango_cairo_show_layout(cairo_, block.layout);
    cairo_new_path(cairo_);
  }
  void operator()(const mark::Art& art) {
    constexpr int cairo_limit = 32'000;
    std::vector<Raster>& sizes = art_cache_[art.art];
    const Pixel size = art.frame.size();
    if (sizes.empty() || size.minCoeff() < 1) return;
    // Bilinear filtering is quick, and is clean down to half size.
    std::size_t level = 0;
    while (sizes[level].width > 1.6 * size.x() * art_density_ ||
           std::max(sizes[level].width, sizes[level].height) > cairo_limit) {
      if (++level == sizes.size()) sizes.push_back(sizes.back().halved());
    }
    Raster& raster = sizes[level];
    cairo_save(cairo_);
    cairo_translate(cairo_, art.frame.low.x(), art.frame.low.y());
    cairo_scale(cairo_, size.x() / raster.width, size.y() / raster.height);
    cairo_set_source_surface(cairo_, surface_on(raster).get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo_), CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo_);
    cairo_restore(cairo_);
  }
  void operator()(const mark::Clip& clip) {
    cairo_reset_clip(cairo_);
    if (!clip.frame) return;
    trace(clip.frame->corners(), true);
    cairo_clip(cairo_);
  }

 private:
  void use(Colour colour) {
    cairo_set_source_rgba(cairo_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                          colour.alpha / 255.0);
  }
  void trace(const Polyline& line, bool closed) {
    cairo_new_sub_path(cairo_);
    for (const Pixel& point : line) cairo_line_to(cairo_, point.x(), point.y());
    if (closed) cairo_close_path(cairo_);
  }
  void finish(Colour fill, const Stroke& stroke) {
    if (fill.shows()) {
      use(fill);
      cairo_fill_preserve(cairo_);
    }
    if (stroke.colour.shows()) {
      use(stroke.colour);
      cairo_set_line_width(cairo_, stroke.width);
      cairo_set_line_cap(cairo_, stroke.dash > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
      cairo_set_dash(cairo_, &stroke.dash, stroke.dash > 0 ? 1 : 0, 0);
      cairo_stroke_preserve(cairo_);
    }
    cairo_new_path(cairo_);
  }

  cairo_t* cairo_;
  double art_density_;
  Typesetter& typesetter_;
  ArtCache& art_cache_;
};

}  // namespace

Surface surface_on(Raster& raster) {
  return Surface{cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(raster.pixels.data()),
                                                     CAIRO_FORMAT_ARGB32, raster.width, raster.height,
                                                     raster.width * 4)};
}

Typesetter::Typesetter() {
  const std::unique_ptr<PangoContext, Releaser<g_object_unref>> context{
      pango_font_map_create_context(pango_cairo_font_map_get_default())};
  const std::unique_ptr<cairo_font_options_t, Releaser<cairo_font_options_destroy>> options{
      cairo_font_options_create()};
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context.get(), options.get());
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  layout_.reset(pango_layout_new(context.get()));
  pango_layout_set_auto_dir(layout_.get(), FALSE);  // a line that starts with an Arabic name is still English
  pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_END);
}

Typesetter::Block Typesetter::set(const mark::Text& text) {
  constexpr std::size_t most_bytes = 10'000;  // more than any label shows
  PangoLayout* layout = layout_.get();
  const std::unique_ptr<PangoFontDescription, Releaser<pango_font_description_free>> font{
      pango_font_description_new()};
  pango_font_description_set_family_static(font.get(), "Inter,sans-serif");
  pango_font_description_set_weight(font.get(), text.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font.get(), text.size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font.get());
  const std::unique_ptr<char, Releaser<g_free>> valid{
      g_utf8_make_valid(text.text.substr(0, most_bytes).c_str(), -1)};
  pango_layout_set_text(layout, valid.get(), -1);
  pango_layout_set_width(layout, text.width > 0 ? pango_units_from_double(text.width) : -1);
  pango_layout_set_height(layout, -text.lines);
  pango_layout_set_single_paragraph_mode(layout, text.lines == 1 ? TRUE : FALSE);

  PangoRectangle box{};
  pango_layout_get_pixel_extents(layout, nullptr, &box);
  const Pixel padding = text.plate.shows() ? Pixel{std::round(text.size * 0.36), 1} : Pixel{0, 0};
  return {layout, padding - Pixel{box.x, box.y}, Pixel{box.width, box.height} + 2 * padding};
}

void paint_marks(cairo_surface_t* surface, const Drawing& drawing, double scale, double art_density,
                 Typesetter& typesetter, ArtCache& art_cache) {
  const std::unique_ptr<cairo_t, Releaser<cairo_destroy>> cairo{cairo_create(surface)};
  cairo_scale(cairo.get(), scale, scale);
  cairo_set_fill_rule(cairo.get(), CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join(cairo.get(), CAIRO_LINE_JOIN_ROUND);
  Canvas canvas{cairo.get(), art_density, typesetter, art_cache};
  for (const Mark& mark : drawing.marks) std::visit(canvas, mark);
}

}  // namespace areacast::render
