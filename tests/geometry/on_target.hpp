// Runs the kernel on each SIMD target of this machine.
#pragma once

#include <hwy/targets.h>

#include <vector>

namespace areacast::testing {

/// Makes the kernel use one SIMD target, chosen in rotation, while this object lives. A board's
/// `quick_answer` keeps to the target that it was made on.
struct OnTarget {
  explicit OnTarget(std::size_t turn) { hwy::SetSupportedTargetsForTest(all()[turn % all().size()]); }
  OnTarget(const OnTarget&) = delete;
  ~OnTarget() { hwy::SetSupportedTargetsForTest(0); }

  static const std::vector<std::int64_t>& all() {
    static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    return targets;
  }
};

}  // namespace areacast::testing
