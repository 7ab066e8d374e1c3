// One mark at a time onto a Cairo surface. Only this layer includes it.
#pragma once

#include <pango/pangocairo.h>

#include <map>

#include "render/export/raster.hpp"
#include "render/scene/core/drawing.hpp"

namespace areacast::render {

template <auto Release>
struct Releaser {
  void operator()(auto* handle) const { Release(handle); }
};
using Surface = std::unique_ptr<cairo_surface_t, Releaser<cairo_surface_destroy>>;

/// A surface over the pixels of `raster`, which must outlive it.
Surface surface_on(Raster& raster);

/// Sets text. Sizes do not depend on the surface, so what is measured fits on any.
class Typesetter {
 public:
  Typesetter();

  struct Block {
    PangoLayout* layout;  ///< good until the next call
    Pixel inset;          ///< from the corner of the box to that of the layout
    Pixel size;           ///< with the plate
  };
  Block set(const mark::Text& text);

 private:
  std::unique_ptr<PangoLayout, Releaser<g_object_unref>> layout_;
};

/// Each picture at full size and then halved again and again. The list is empty if it could not be read.
using ArtCache = std::map<std::shared_ptr<const MapArt>, std::vector<Raster>>;

void paint_marks(cairo_surface_t* surface, const Drawing& drawing, double scale, double art_density,
                 Typesetter& typesetter, ArtCache& art_cache);

}  // namespace areacast::render
