// A board as Embree holds it, and batches of lines cast at it by each of Embree's calls.
#pragma once

#include <embree3/rtcore.h>

#include <array>
#include <memory>

#include "geometry/board/board.hpp"

namespace areacast::bench {

/// The faces that stop one sense, as quads. A solid's top and bottom are fans, so it has to be convex.
struct Mesh {
  Mesh(const Board& board, Sense sense);

  std::vector<std::array<float, 4>> corners;
  std::vector<std::array<std::uint32_t, 4>> quads;
  bool has_level_faces = false;
};

using Scene = std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)>;

/// Builds at Embree's default quality, on one thread. The mesh has to outlive the scene.
Scene build_scene(const Mesh& mesh, RTCSceneFlags flags = RTC_SCENE_FLAG_NONE);

/// The widest packet that this Embree has code for on this machine.
int widest_packet();

enum class Call { single, packet4, packet8, packet16, stream, coherent_stream, pointer_stream };
inline constexpr std::array<const char*, 7> call_names{
    "single", "packet of 4", "packet of 8", "packet of 16", "stream", "coherent stream", "pointer stream"};

/// One line through `rtcOccluded1`.
bool is_occluded(const Scene& scene, const Point& from, const Point& to);

/// What to hold Embree's answers against.
struct Referee {
  const Board& board;
  Sense sense;

  /// The kernel's answer. Embree may differ only at a tie, which moving the line by a step breaks; otherwise
  /// this throws.
  bool settle(const Scene& scene, const Point& from, const Point& to, bool occluded) const;
};

class Rays {
 public:
  Rays(const Scene& scene, Call call, const Referee* referee = nullptr)
      : scene_(scene), call_(call), referee_(referee) {}

  void clear() { size_ = 0; }
  /// Returns the line's number.
  std::size_t add(const Point& from, const Point& to) {
    if (size_ + widest > lanes_[0].size()) grow();
    for (int axis = 0; axis < 3; ++axis) {
      lanes_[axis][size_] = static_cast<float>(from[axis]);
      lanes_[3 + axis][size_] = static_cast<float>(to[axis] - from[axis]);
    }
    return size_++;
  }
  void cast();
  /// Single rays are cast only when they are asked about, which gives them every early exit.
  bool blocked(std::size_t line) { return far_[line] < 0 && referee_ == nullptr ? true : look_at(line); }

 private:
  static constexpr std::size_t widest = 16;

  void grow();
  RTCRay ray(std::size_t line) const;
  bool look_at(std::size_t line);
  template <class Packet, class Occluded>
  void cast_packets(Occluded occluded);
  void cast_stream();
  void cast_pointers();

  const Scene& scene_;
  Call call_;
  const Referee* referee_;
  std::size_t size_ = 0;
  std::array<std::vector<float>, 6> lanes_;  ///< origins, then directions
  std::vector<float> far_;                   ///< negative once a line is known to be blocked
  std::vector<float> near_, times_;
  std::vector<std::uint32_t> ones_, zeros_;
  std::vector<RTCRay> stream_;
};

}  // namespace areacast::bench
