// The command line: its commands, their options and their help.
#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/manual/manual.hpp"
#include "cli/output/terminal.hpp"
#include "sim/files/yaml/input_error.hpp"

namespace areacast::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t most_runs = 1'000'000'000;

/// The commands, each with the values that its options fill in and what it does with them.
class Program {
 public:
  Program() {
    app_.set_version_flag("--version", "areacast " AREACAST_VERSION);
    app_.footer(
        "With no command, or with only a file, it opens the window.\n\nExample: areacast area fireball --map "
        "crypt.dd2vtt --at F7 --picture out.png");
    app_.require_subcommand(0, 1);
    app_.failure_message([](const CLI::App*, const CLI::Error& error) {
      return styled(TextStyle::plain, error.what()) + "\nRun with --help for more information.\n";
    });
    app_.add_option("file", file_)->group("");
    add_run();
    add_area();
    add_aim();
    add_shape();
    add_simulate();
    add_view();
    add_authoring();
    add_manual(app_);
  }

  int main(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : static_cast<int>(Exit::bad_input);
    }
    if (!action_ && file_ && !fs::exists(*file_) && !file_->has_extension()) {
      std::vector<std::string> names;
      for (const CLI::App* command : app_.get_subcommands({})) names.push_back(command->get_name());
      throw std::runtime_error{"there is no command or file '" + file_->string() + "'" +
                               suggestion(file_->string(), names)};
    }
    return static_cast<int>(action_ ? action_() : view(file_, seed_));
  }

 private:
  CLI::App* command(const char* name, const char* summary, const std::string& example,
                    const std::function<Exit()>& action) {
    return app_.add_subcommand(name, summary)
        ->footer("Example: areacast " + example)
        ->callback([this, action] { action_ = action; });
  }

  /// An option that becomes a key of a scenario.
  static void add_key(CLI::App* command, std::map<std::string, std::string>& keys, const std::string& key,
                      const char* value, const char* help) {
    std::string option = "--" + key;
    std::ranges::replace(option, '_', '-');
    command
        ->add_option_function<std::string>(
            option, [&keys, key](const std::string& text) { keys[key] = text; }, help)
        ->type_name(value);
  }

  static CLI::Option* add_picture(CLI::App* command, Playback& playback) {
    command->add_flag("--json", playback.json, "Print the results as JSON");
    CLI::Option* picture =
        command->add_option("--picture", playback.picture, "Draw the last area, as .png, .svg or .pdf")
            ->type_name("OUT");
    command->add_flag("--whole-map", playback.whole_map, "Do not crop the picture to the action")
        ->needs(picture);
    command
        ->add_flag("--players", playback.for_players,
                   "Keep hidden tokens, secret doors and monsters' numbers out of the picture")
        ->needs(picture);
    return picture;
  }

  static void add_setting(CLI::App* command, Setting& setting) {
    command
        ->add_option("--map", setting.map,
                     "A map, an image, or a scenario with its tokens; by default an open field")
        ->type_name("FILE");
    command->add_option("--include", setting.include, "More libraries: srd-5.1, feats, or a file")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command
        ->add_option("--rules", setting.rules,
                     "dnd5e, xanathar, pathfinder, or keys such as '{coverage: half}'")
        ->type_name("RULES");
    add_map_keys(command, setting);
  }

  static void add_map_keys(CLI::App* command, Setting& setting) {
    add_key(command, setting.map_keys, "grid", "KIND", "square, hex, hex_odd_columns, none, ...");
    add_key(command, setting.map_keys, "cell", "LENGTH", "The length of a cell, such as '1.5 m'");
    add_key(command, setting.map_keys, "size", "COLUMNSxROWS",
            "The size of an image or of the open field, in cells");
    add_key(command, setting.map_keys, "pixels_per_cell", "N", "For a plain image");
    add_key(command, setting.map_keys, "floor", "NAME", "The floor of a building, by name or number");
    add_key(command, setting.map_keys, "offset", "X,Y", "The pixel of a plain image where the grid starts");
    add_key(command, setting.map_keys, "scene", "NAME", "One scene of a Foundry pack");
  }

  void add_run() {
    CLI::App* run_app = command("run", "Play scenarios, and check what they expect",
                                "run scenarios/crypt.yaml --picture crypt.png", [this] { return run(run_); });
    Playback& playback = run_.playback;
    run_app->add_option("files", run_.files, "Scenarios, or folders of them")->required()->type_name("FILE");
    CLI::Option* picture = add_picture(run_app, playback);
    run_app->add_option("--step", playback.step, "Draw this step instead, counting from 1")
        ->needs(picture)
        ->check(CLI::PositiveNumber.description(""))
        ->type_name("N");
    run_app->add_option("--seed", playback.seed, "A number, or 'random', in place of the scenario's seed")
        ->type_name("N");
    run_app
        ->add_option_function<std::string>(
            "--dice", [&playback](const std::string& luck) { playback.average_dice = luck == "average"; },
            "'average' takes the luck out")
        ->check(CLI::IsMember({"rolled", "average"}));
    run_app->add_option("--run", playback.run, "Replay this run of 'simulate', counting from 1")
        ->check(CLI::Range(std::int64_t{1}, most_runs).description(""))
        ->excludes("--dice")
        ->type_name("N");
    run_app->add_flag("-q,--quiet", playback.quiet, "Print only what fails, and a line for each file");
    run_app->add_option("--junit", run_.junit, "Write a JUnit XML report")->type_name("OUT");
  }

  void add_feature(CLI::App* command) {
    command
        ->add_option("feature", area_.feature,
                     "A feature of the libraries, or a shape such as '20 ft sphere'")
        ->required();
    add_key(command, area_.keys, "level", "N", "The level that a spell is cast at");
    add_key(command, area_.keys, "dc", "N", "The DC of its save");
  }

  void add_area() {
    CLI::App* area_app =
        command("area", "Preview one area, with no scenario",
                "area fireball --map crypt.dd2vtt --at F7 --picture out.png", [this] { return area(area_); });

    add_key(area_app, area_.keys, "at", "POINT",
            "A cell (F7), a corner (F7.se), a token, or x,y or x,y,z in feet");
    add_key(area_app, area_.keys, "toward", "POINT", "Where a cone, line or cube points");
    add_key(area_app, area_.keys, "heading", "DEGREES", "Or its direction, clockwise from east");
    add_key(area_app, area_.keys, "path", "POINTS", "Where a wall runs, as in C3,K3,K8");
    add_key(area_app, area_.keys, "by", "TOKEN", "The user");
    add_feature(area_app);
    add_key(area_app, area_.keys, "layer", "N", "The layer of cells to show; 0 is on the ground");
    add_setting(area_app, area_.setting);
    add_picture(area_app, area_.playback);
  }

  void add_aim() {
    CLI::App* aim_app = command("aim", "Find the best placement of an area among a scenario's tokens",
                                "aim fireball --map ambush.yaml --by mage", [this] { return aim(area_); });

    add_key(aim_app, area_.keys, "by", "TOKEN", "The user; with none, every creature is a target");
    add_key(aim_app, area_.keys, "goal", "GOAL", "damage (the default), targets or drops");
    add_key(aim_app, area_.keys, "allow", "TOKENS", "Who may be caught: tokens, or 'friends'");
    add_key(aim_app, area_.keys, "runners_up", "N", "How many other placements to list; 3 by default");
    add_feature(aim_app);
    add_setting(aim_app, area_.setting);
    aim_app->get_option("--map")->required()->description("A scenario, or a map that has tokens");
    add_picture(aim_app, area_.playback);
  }

  void add_shape() {
    CLI::App* shape_app =
        command("shape", "Measure areas: cells, targets and damage, against Fireball",
                "shape lightning_bolt \"30 ft cone\" --vary length=30..60:15 --picture lab.png",
                [this] { return shape(shape_); });
    shape_app
        ->add_option(
            "features", shape_.features,
            "Features (fireball, or fireball@5 at level 5), shapes such as '30 ft cone', and a .yaml "
            "file that defines some")
        ->required()
        ->type_name("FEATURE");
    shape_app
        ->add_option("--vary", shape_.vary, "Sweep a key: radius=10..30, radius=10..30:2.5, damage=6d6,8d6")
        ->type_name("KEY=VALUES")
        ->allow_extra_args(false);
    shape_app->add_option("--set", shape_.set, "Change a key: damage=8d6")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    shape_app->add_option("--reference", shape_.reference, "What counts as 100%; fireball by default")
        ->type_name("FEATURE");
    shape_app->add_flag("--peers", shape_.peers, "Measure the SRD's spells of the same level in full, too");
    add_key(shape_app, shape_.keys, "level", "N", "The level that the features are cast at");
    add_key(shape_app, shape_.keys, "dc", "N", "The DC of every save; by default a feature's own, or 15");
    shape_app->add_option("--caster-level", shape_.caster_level, "For cantrips; 5 by default")
        ->check(CLI::Range(0, 1000).description(""))
        ->type_name("N");
    shape_app->add_option("--save-bonus", shape_.save_bonus, "That of the foes; 2 by default")
        ->check(CLI::Range(-1000, 1000).description(""))
        ->type_name("N");
    shape_app
        ->add_option("--save-bonuses", shape_.save_bonuses,
                     "Those to give the damage for; -1..11:3 by default")
        ->type_name("VALUES");
    add_setting(shape_app, shape_.setting);
    CLI::Option* map =
        shape_app->get_option("--map")->description("A map or a scenario to try seeded fights on");
    shape_app->add_option("--fights", shape_.fights, "How many; 20 by default")
        ->check(CLI::Range(1, 10'000).description(""))
        ->needs(map)
        ->type_name("N");
    shape_app->add_option("--seed", shape_.seed, "A number, or 'random', for the fights")
        ->needs(map)
        ->type_name("N");
    CLI::Option* json = shape_app->add_flag("--json", shape_.json, "Print the results as JSON");
    shape_app->add_flag("--csv", shape_.csv, "Print a row of CSV for each feature")->excludes(json);
    shape_app->add_option("--picture", shape_.picture, "Draw the report on one page, as .png, .svg or .pdf")
        ->type_name("OUT");
  }

  void add_simulate() {
    CLI::App* simulate_app = command("simulate", "Play a script many times, and give each token's odds",
                                     "simulate ambush.yaml --runs 100000 --picture odds.png",
                                     [this] { return simulate(simulate_); });
    simulate_app->add_option("file", simulate_.file, "A scenario")->required()->type_name("FILE");
    simulate_app->add_option("--runs", simulate_.runs, "How many times; 10000 by default")
        ->check(CLI::Range(std::int64_t{1}, most_runs).description(""))
        ->type_name("N");
    simulate_app
        ->add_option("--seed", simulate_.seed, "A number, or 'random', in place of the scenario's seed")
        ->type_name("N");
    simulate_app->add_option("--threads", simulate_.threads, "By default one for each core")
        ->check(CLI::Range(1, 1024).description(""))
        ->type_name("N");
    simulate_app->add_flag("--json", simulate_.json, "Print the results as JSON");
    simulate_app->add_option("--picture", simulate_.picture, "Draw histograms, as .png, .svg or .pdf")
        ->type_name("OUT");
  }

  void add_view() {
    CLI::App* view_app = command("view", "Open a scenario, a map or an image in the window",
                                 "view crypt.dd2vtt", [this] { return view(file_, seed_); });
    view_app->add_option("file", file_, "With none, it opens an example")->type_name("FILE");
    view_app->add_option("--seed", seed_, "A number, or 'random', in place of the scenario's seed")
        ->type_name("N");
    command("demo", "Play a built-in scenario, draw it, and open the window if there is a display", "demo",
            demo);
  }

  void add_authoring() {
    CLI::App* new_app = command("new", "Write a starter scenario", "new ambush --map forest.dd2vtt",
                                [this] { return create(*file_, new_setting_); });
    new_app->add_option("name", file_, "The file to write")->required();
    new_app->add_option("--map", new_setting_.map, "A map to set it on")->type_name("FILE");
    add_map_keys(new_app, new_setting_);

    command("check", "List every error in scenarios or maps, without running them", "check ambush.yaml",
            [this] { return check(files_); })
        ->add_option("files", files_, "Scenarios, maps, or folders of scenarios")
        ->required()
        ->type_name("FILE");

    CLI::App* sheet_app =
        command("sheet", "Print a character, and where its numbers come from",
                "sheet scenarios/duel.yaml brann", [this] { return sheet(*file_, token_); });
    sheet_app->add_option("file", file_, "A scenario")->required()->type_name("FILE");
    sheet_app->add_option("token", token_, "A token's id")->required();

    CLI::App* list_app = command("list", "Search the libraries of spells, monsters and feats",
                                 "list cone fire", [this] { return list(words_, include_); });
    list_app->add_option("words", words_, "Show only what has all of these words");
    list_app->add_option("--include", include_, "More libraries: srd-5.1, or a file")
        ->type_name("NAME")
        ->allow_extra_args(false);
  }

  CLI::App app_{"What a cone, cube, cylinder, line, sphere or aura reaches, past walls and in 3D.",
                "areacast"};
  std::function<Exit()> action_;
  RunOptions run_;
  AreaOptions area_;
  ShapeOptions shape_;
  SimulateOptions simulate_;
  std::optional<fs::path> file_;
  Setting new_setting_;
  std::optional<std::string> seed_;
  std::vector<fs::path> files_;
  std::string token_;
  std::vector<std::string> words_;
  std::vector<std::string> include_;
};

}  // namespace
}  // namespace areacast::cli

int main(int argc, char** argv) {
  using namespace areacast;
  try {
    const int status = cli::Program{}.main(argc, argv);
    if (std::fflush(stdout) == 0) return status;
    throw std::system_error{errno, std::generic_category(), "cannot write the output"};
  } catch (const std::bad_alloc&) {
    cli::print_error("areacast: there is not enough memory for this");
  } catch (const InputError& error) {
    cli::print_error(error.what());
  } catch (const std::exception& error) {
    cli::print_error(std::string{"areacast: "} + error.what());
  }
  return static_cast<int>(cli::Exit::bad_input);
}
