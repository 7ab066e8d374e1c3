#include "render/export/painter.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include "render/export/canvas.hpp"
#include "render/export/upright.hpp"
#include "render/export/whole_file.hpp"
#include "sim/dice/name.hpp"
#include "sim/rules/model/battle_map.hpp"

namespace areacast::render {
namespace {

cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

/// Each floor or tile of a map can have an image of the largest size.
void check_room(const ArtCache& art_cache) {
  constexpr std::size_t most_pixels_held = 1'000'000'000;
  std::size_t pixels = 0;
  for (const auto& [art, sizes] : art_cache) pixels += sizes.empty() ? 0 : sizes.front().pixels.size();
  if (pixels > most_pixels_held)
    throw std::runtime_error(fmt::format(
        "the map's other images pass the limit of {} pixels; export them smaller", most_pixels_held));
}

}  // namespace

struct Painter::State {
  Typesetter typesetter;
  ArtCache art_cache;
  bool lacks_font = false;  ///< so that the warning is given once
  std::vector<std::string> warnings;
};

Painter::Painter() : state_(std::make_unique<State>()) {}
Painter::~Painter() = default;

Pixel Painter::measure(const mark::Text& text) {
  const Typesetter::Block block = state_->typesetter.set(text);
  if (pango_layout_get_unknown_glyphs_count(block.layout) > 0 && !std::exchange(state_->lacks_font, true)) {
    state_->warnings.push_back(fmt::format(
        "no installed font has all the letters of '{}'; the Noto fonts cover every script", text.text));
  }
  return block.size;
}

bool Painter::can_show(const std::shared_ptr<const MapArt>& art) {
  if (!state_->art_cache.contains(art)) {
    // Art from another map is freed.
    std::erase_if(state_->art_cache, [&](const auto& entry) {
      return entry.first.owner_before(art) || art.owner_before(entry.first);
    });
    std::vector<Raster>& sizes = state_->art_cache[art];
    try {
      check_room(state_->art_cache);
      const std::string bytes = art->bytes();
      sizes.push_back(upright(decode_image(bytes), maps::orientation_of(bytes)));
    } catch (const std::runtime_error& error) {
      state_->warnings.push_back(fmt::format("the map's image is left out: {}", error.what()));
    } catch (const std::bad_alloc&) {
      state_->warnings.emplace_back(
          "the map's image is left out: it is too large for the memory; export it smaller");
    }
  }
  return !state_->art_cache[art].empty();
}

Raster Painter::paint(const Drawing& drawing, double density) {
  const Eigen::Vector2i size = (drawing.size * density).array().ceil().max(1).cast<int>();
  Raster raster{size.x(), size.y()};
  paint_marks(surface_on(raster).get(), drawing, density, density, state_->typesetter, state_->art_cache);
  return raster;
}

void Painter::write(const std::filesystem::path& out, const Drawing& drawing, double density) {
  const std::string extension = out.extension().string();
  const std::string format = extension.empty() ? "" : key_form(extension.substr(1));
  std::string bytes;
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  if (format == "png") {
    Raster raster = paint(drawing, density);
    status = cairo_surface_write_to_png_stream(surface_on(raster).get(), append, &bytes);
  } else if (format == "svg" || format == "pdf") {
    const auto create =
        format == "svg" ? cairo_svg_surface_create_for_stream : cairo_pdf_surface_create_for_stream;
    const Surface surface{create(append, &bytes, drawing.size.x(), drawing.size.y())};
    if (format == "svg") cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
    paint_marks(surface.get(), drawing, 1, density, state_->typesetter, state_->art_cache);
    cairo_surface_finish(surface.get());
    status = cairo_surface_status(surface.get());
  } else {
    throw std::runtime_error(
        fmt::format("cannot write {}: a picture's name ends in .png, .svg or .pdf", out.string()));
  }
  if (status != CAIRO_STATUS_SUCCESS) {
    throw std::runtime_error(fmt::format("cannot draw {}: {}", out.string(), cairo_status_to_string(status)));
  }
  write_whole_file(out, bytes);
}

std::vector<std::string> Painter::take_warnings() { return std::exchange(state_->warnings, {}); }

}  // namespace areacast::render
