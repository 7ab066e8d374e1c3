// Undo and redo, in which a correction to a roll counts as an action of its own.
#include "render/window/tools/map_editor.hpp"

namespace areacast::render {

bool MapEditor::is_last(const Version& version) const {
  return document.can_amend() && !document.can_redo() && document.position() == version.position &&
         document.entries()[version.position - 1].line == version.line;
}

bool MapEditor::restore(const Version& version) {
  notice = document.amend(version.line).value_or("");
  if (notice.empty()) resolution_ = version.resolution;
  if (resolution_) resolution_->revision = document.revision();
  return notice.empty();
}

void MapEditor::correct(std::string line, std::optional<Resolution> resolution) {
  const std::size_t position = document.position();
  Correction correction{{position, document.entries()[position - 1].line, resolution_},
                        {position, std::move(line), std::move(resolution)}};
  if (!restore(correction.to)) return;
  corrections_.push_back(std::move(correction));
  uncorrected_.clear();
}

void MapEditor::undo() {
  if (resolution_ && resolution_->pending) {
    resolution_.reset();
    return;
  }
  const std::optional<TokenId> acting = document.now().acting();
  if (corrections_.empty() || !is_last(corrections_.back().to)) {
    document.undo();
  } else if (restore(corrections_.back().from)) {
    uncorrected_.push_back(std::move(corrections_.back()));
    corrections_.pop_back();
  }
  if (document.now().acting() && document.now().acting() != acting) select(document.now().acting());
}

void MapEditor::redo() {
  if (uncorrected_.empty() || !is_last(uncorrected_.back().from)) {
    document.redo();
  } else if (restore(uncorrected_.back().to)) {
    corrections_.push_back(std::move(uncorrected_.back()));
    uncorrected_.pop_back();
  }
}

}  // namespace areacast::render
