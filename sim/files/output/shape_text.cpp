#include "sim/files/output/shape_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/files/definitions/read_form.hpp"

namespace areacast {
namespace {

std::string form_text(const Form& form, const Scale& scale);

std::string group_text(const Form& form, const Scale& scale) {
  constexpr std::size_t most_named = 3;
  if (form.parts.size() > most_named || std::ranges::any_of(form.parts, &Form::is_group))
    return fmt::format("shape of {} parts", form.parts.size());
  std::string text = form_text(form.parts.front(), scale);
  const char* link = form.kind == FormKind::union_of     ? " plus "
                     : form.kind == FormKind::difference ? " less "
                                                         : " within ";
  for (const Form& part : std::span{form.parts}.subspan(1)) text += link + form_text(part, scale);
  return text;
}

std::string form_text(const Form& form, const Scale& scale) {
  using enum FormKind;
  if (form.is_group()) return group_text(form, scale);

  std::string size =
      sized_text(form.kind == wall && !form.takes_path() ? length_along(form.points) : form.size, scale);
  if (form.kind == polygon) size = fmt::format("{}-sided", form.points.size());
  if (form.kind == pattern) size = fmt::format("{}-cell", form.points.size());
  std::string text = fmt::format("{} {}{}", size, form.round_end ? "round " : "", name_of(form.kind));
  if (form.angle) text += fmt::format(" of {}°", *form.angle);
  std::vector<std::string> measures;
  const bool is_wall = form.kind == wall || form.kind == ring;
  if (is_wall || form.kind == box || form.width != scale.length(5))
    measures.push_back(scale.text(form.width) + (is_wall ? " thick" : " wide"));
  if (form.kind == cylinder || form.height != scale.length(5))
    measures.push_back(scale.text(form.height) + " high");
  return measures.empty() ? text : fmt::format("{} {}", text, fmt::join(measures, " and "));
}

}  // namespace

std::string sized_text(Length length, const Scale& scale) {
  std::string text = scale.text(length);
  std::ranges::replace(text, ' ', '-');
  return text;
}

std::string area_text(const AreaSpec& area, const Scale& scale) {
  if (area.shape == ShapeKind::aura)
    return area.size == Length{} ? "token's space" : sized_text(area.size, scale) + " aura";

  const auto or_usual = [&](ShapeKind kind, Length length) {
    return area.shape == kind ? length : scale.length(5);
  };
  const std::string text =
      area.form ? form_text(*area.form, scale)
                : form_text({form_of(area.shape), area.size, or_usual(ShapeKind::line, area.width),
                             or_usual(ShapeKind::cylinder, area.height)},
                            scale);
  return area.copies == 1 ? text : fmt::format("{} at up to {} points", text, area.copies);
}

}  // namespace areacast
