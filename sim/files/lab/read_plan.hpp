// What the lab is asked to measure, from the names and shapes that a designer gives.
#pragma once

#include "sim/files/lab/sweep.hpp"
#include "sim/study/appraisal.hpp"

namespace areacast {

struct LabRequest {
  /// Each is a name, a shape in words or a feature's map. `fireball@5` is cast at level 5.
  std::vector<Node> features;
  Node reference = Node::scalar("fireball", {});
  std::vector<Sweep> sweeps;  ///< every feature takes every combination; `level` and `dc` are the casting's
  bool with_peers = false;    ///< the peers are measured in full, as more subjects
};

/// The peers are the SRD's spells with an area and damage, of the level that the first feature is cast at, or
/// else of the reference's. A library with no SRD in it falls back on the built-in one. Throws InputError.
LabPlan read_lab_plan(const LabRequest& request, const Library& library, const Lab& lab);

/// The features with an area that users' files define, in the order written.
std::vector<std::string> own_areas(const Library& library);

}  // namespace areacast
