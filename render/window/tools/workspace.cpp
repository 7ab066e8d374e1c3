#include "render/window/tools/workspace.hpp"

#include "render/export/whole_file.hpp"
#include "render/scene/sheet.hpp"
#include "render/window/tools/editor/library_search.hpp"

namespace areacast::render {

Workspace::Workspace(WindowOptions options, const std::filesystem::path& state_path, Painter& painter,
                     PaintBackend& backend)
    : options_(std::move(options)),
      painter_(painter),
      backend_(backend),
      state_folder_(state_path),
      recoverable_drafts_(state_folder_.recoverable_drafts()) {
  if (options_.file) {
    open_file(*options_.file);
  } else {
    open(examples().empty() ? blank_draft(30, 20, "square")
                            : draft_of_text(examples().front().name, examples().front().text));
  }
  options_.seed.reset();
  if (!recoverable_drafts_.empty()) dialog = Dialog::recover;
}

std::string Workspace::title() const {
  const Document& document = editor().document;
  const std::string& own = document.scenario().title;
  return document.is_titled() ? document.file().filename().string() : own.empty() ? "Untitled" : own;
}

void Workspace::run_command(const std::function<void()>& command) {
  try {
    command();
  } catch (const std::runtime_error& error) {
    waiting_command_ = nullptr;
    message = error.what();
    dialog = Dialog::message;
  }
}

void Workspace::leave_document(std::function<void()> command) {
  waiting_command_ = std::move(command);
  if (editor().document.has_unsaved_work()) {
    dialog = Dialog::unsaved;
  } else {
    run_waiting_command();
  }
}

void Workspace::run_waiting_command() {
  dialog = Dialog::none;
  if (const std::function<void()> command = std::exchange(waiting_command_, nullptr)) command();
}

void Workspace::close_dialog() {
  dialog = Dialog::none;
  waiting_command_ = nullptr;
}

void Workspace::open(Draft draft) {
  if (options_.seed) draft.seed = options_.seed;
  Document document{std::move(draft)};
  const Frame frame = editor_ ? editor_->camera.frame : Frame{};
  editor_.emplace(std::move(document), backend_);
  editor_->camera.frame = frame;
  wants_fit = true;
  palette.reset();
  status.clear();
  for (const MapNote& note : editor_->document.scenario().notes) {
    if (note.kind == MapNote::Kind::missing_image) status = note.text;
  }
}

void Workspace::open_file(const std::filesystem::path& file) {
  constexpr double usual_cell = 70;  // pixels; only a start for lining the grid up
  Draft draft = draft_of_file(file);
  try {
    open(draft);
  } catch (const InputError&) {
    if (draft.image.empty()) throw;
    draft.base = scenario_for_image(draft.image, usual_cell, 0, 0);
    open(draft);
    editor_->use<AlignTool>();
  }
  state_folder_.note_recent(file);
}

void Workspace::recover(bool wanted) {
  const StateFolder::RecoverableDraft recoverable = recoverable_drafts_.front();
  recoverable_drafts_.erase(recoverable_drafts_.begin());
  dialog = wanted || recoverable_drafts_.empty() ? Dialog::none : Dialog::recover;
  if (wanted) {
    open(recoverable.draft);
    state_folder_.autosave(editor_->document.draft());
  }
  StateFolder::discard(recoverable);
}

void Workspace::save() {
  if (editor().document.is_titled()) {
    save_as(editor().document.file());
  } else {
    dialog = Dialog::save_as;
  }
}

void Workspace::save_as(const std::filesystem::path& file) {
  if (watch_files()) editor().refresh();
  editor().document.save(file);
  state_folder_.discard_autosave();
  state_folder_.note_recent(editor().document.file());
  status = "Saved " + editor().document.file().string();
  run_waiting_command();
}

void Workspace::export_picture(const std::filesystem::path& file, bool for_players) {
  const Rect whole = editor().shown().map->grid.extent();
  const Rect seen = editor().camera.seen();
  const SheetOptions options{.title = editor().document.scenario().title,
                             .for_players = for_players,
                             .view = seen.meets(whole.grown(-half_cell))
                                         ? Rect{whole.nearest(seen.low), whole.nearest(seen.high)}
                                         : whole,
                             .storey = editor().storey()};
  const ShownStep* shown = editor().shown_step();
  const Played* played = shown != nullptr && shown->refusal.empty() ? &shown->played : nullptr;
  export_drawing(file, sheet_of(editor().document.now(), played, options, painter_));
}

void Workspace::export_drawing(const std::filesystem::path& file, const Drawing& drawing) {
  refuse_overwriting(file, editor().document.scenario().files);
  painter_.write(file, drawing);
  status = "Wrote " + file.string();
  dialog = Dialog::none;
}

void Workspace::quit() {
  leave_document([this] {
    state_folder_.discard_autosave();
    finished = true;
  });
}

void Workspace::search(std::string query) {
  constexpr std::size_t most = 9;
  const Library& library = editor().document.library();
  Palette found{std::move(query)};
  if (editor().is_using<AddTool>()) {
    for (const std::string& name : search_library(library, Library::Category::creatures, found.query)) {
      if (found.choices.size() < most) found.choices.push_back({name, display_name(name)});
    }
  } else {
    const Character* user =
        editor().selected ? editor().document.now()[*editor().selected].character.get() : nullptr;
    for (const FeatureRef& feature : search_features(library, user, found.query, most)) {
      found.choices.push_back(
          {feature->name.text(), feature->title, feature_summary(*feature, library.scale()), feature});
    }
  }
  palette = std::move(found);
}

void Workspace::choose(std::size_t index) {
  if (!palette || index >= palette->choices.size()) return;
  const Palette::Choice choice = palette->choices[index];
  palette.reset();
  if (choice.feature) {
    editor().tool<CastTool>().aim_feature(choice.feature);
  } else {
    editor().tool<AddTool>().creature = choice.name;
  }
}

void Workspace::autosave() {
  const Document& document = editor().document;
  if (finished || std::exchange(autosaved_revision_, document.revision()) == document.revision()) return;
  try {
    if (document.has_unsaved_work()) {
      state_folder_.autosave(document.draft());
    } else {
      state_folder_.discard_autosave();
    }
  } catch (const std::runtime_error& error) {
    status = std::string{"Unsaved work would not survive a crash: "} + error.what();
  }
}

bool Workspace::watch_files() {
  const std::uint64_t before = editor().document.revision();
  const std::string selected = editor().selected ? editor().document.now()[*editor().selected].id() : "";
  const bool changed = editor().document.reload_if_changed();
  if (editor().document.revision() != before) {
    editor().document_reloaded(selected);
    palette.reset();
    status = "Read " + title() + " again";
  }
  const std::vector<std::string> warnings = painter_.take_warnings();
  if (!warnings.empty()) status = warnings.back();
  return changed || !warnings.empty();
}

}  // namespace areacast::render
