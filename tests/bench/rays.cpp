#include "tests/bench/rays.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "geometry/lines.hpp"

namespace areacast::bench {
namespace {

/// A line is met only strictly between its ends.
constexpr float line_start = 1e-6F;
constexpr float line_end = 1 - line_start;
/// Stands for a ray of the `single` call that has been cast and is clear.
constexpr float known_clear = 2;

/// Where a wall with no top ends (150 ft). It is above every query, and no taller, for the sake of Embree's
/// tree.
constexpr Coord sky = 30 * cell_steps;

RTCDevice device() {
  static const std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> one{rtcNewDevice("threads=1"),
                                                                             rtcReleaseDevice};
  return one.get();
}

RTCIntersectContext context(bool coherent) {
  RTCIntersectContext result;
  rtcInitIntersectContext(&result);
  result.flags = coherent ? RTC_INTERSECT_CONTEXT_FLAG_COHERENT : RTC_INTERSECT_CONTEXT_FLAG_INCOHERENT;
  return result;
}

bool is_occluded(const Scene& scene, RTCRay ray) {
  RTCIntersectContext single = context(false);
  rtcOccluded1(scene.get(), &single, &ray);
  return ray.tfar < 0;
}

}  // namespace

Mesh::Mesh(const Board& board, Sense sense) {
  const auto add = [&](std::initializer_list<Point> quad) {
    const auto first = static_cast<std::uint32_t>(corners.size());
    quads.push_back({first, first + 1, first + 2, first + 3});
    for (const Point& p : quad)
      corners.push_back({static_cast<float>(p.x()), static_cast<float>(p.y()), static_cast<float>(p.z()), 0});
  };
  for (std::uint32_t id = 0; id < board.size(); ++id) {
    if (!board.stops(ObstructionId{id}, sense)) continue;
    const Obstruction& wall = board[ObstructionId{id}];
    const Coord top = std::min(wall.top, sky);
    wall.each_segment([&](const Plan& a, const Plan& b) {
      add({raised(a, wall.bottom), raised(b, wall.bottom), raised(b, top), raised(a, top)});
    });
    for (const Coord z : {wall.bottom, top}) {
      if (!wall.solid || z == 0 || z == sky) continue;
      has_level_faces = true;
      const std::vector<Plan>& ring = wall.points;
      for (std::size_t i = 2; i < ring.size(); i += 2) {
        add({raised(ring[0], z), raised(ring[i - 1], z), raised(ring[i], z),
             raised(ring[std::min(i + 1, ring.size() - 1)], z)});
      }
    }
  }
}

Scene build_scene(const Mesh& mesh, RTCSceneFlags flags) {
  Scene scene{rtcNewScene(device()), rtcReleaseScene};
  rtcSetSceneFlags(scene.get(), flags);
  RTCGeometry quads = rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_QUAD);
  rtcSetSharedGeometryBuffer(quads, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, mesh.corners.data(), 0,
                             sizeof(mesh.corners[0]), mesh.corners.size());
  rtcSetSharedGeometryBuffer(quads, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT4, mesh.quads.data(), 0,
                             sizeof(mesh.quads[0]), mesh.quads.size());
  rtcCommitGeometry(quads);
  rtcAttachGeometry(scene.get(), quads);
  rtcReleaseGeometry(quads);
  rtcCommitScene(scene.get());
  return scene;
}

int widest_packet() {
  if (rtcGetDeviceProperty(device(), RTC_DEVICE_PROPERTY_NATIVE_RAY16_SUPPORTED) != 0) return 16;
  return rtcGetDeviceProperty(device(), RTC_DEVICE_PROPERTY_NATIVE_RAY8_SUPPORTED) != 0 ? 8 : 4;
}

bool is_occluded(const Scene& scene, const Point& from, const Point& to) {
  const Eigen::Vector3f o = from.cast<float>();
  const Eigen::Vector3f d = (to - from).cast<float>();
  return is_occluded(scene, {o.x(), o.y(), o.z(), line_start, d.x(), d.y(), d.z(), 0, line_end, ~0U, 0, 0});
}

bool Referee::settle(const Scene& scene, const Point& from, const Point& to, bool occluded) const {
  const bool blocked = is_blocked(board, from, to, sense);
  if (blocked == occluded) return blocked;
  for (int move = 0; move < 27; ++move) {
    const Point by{move % 3 - 1, move / 3 % 3 - 1, move / 9 - 1};
    if (is_blocked(board, from + by, to + by, sense) == is_occluded(scene, from + by, to + by))
      return blocked;
  }
  throw std::runtime_error{fmt::format("Embree and the kernel disagree on the line from ({}) to ({})",
                                       fmt::join(from, ", "), fmt::join(to, ", "))};
}

void Rays::grow() {
  const std::size_t room = 2 * (size_ + widest);
  for (std::vector<float>& lane : lanes_) lane.resize(room);
  far_.resize(room);
  near_.resize(room, line_start);
  times_.resize(room);
  ones_.resize(room, ~0U);
  zeros_.resize(room);
  stream_.resize(room);
}

RTCRay Rays::ray(std::size_t line) const {
  return {lanes_[0][line],
          lanes_[1][line],
          lanes_[2][line],
          line_start,
          lanes_[3][line],
          lanes_[4][line],
          lanes_[5][line],
          0,
          line_end,
          ~0U,
          0,
          0};
}

bool Rays::look_at(std::size_t line) {
  if (call_ == Call::single && far_[line] == line_end)
    far_[line] = is_occluded(scene_, ray(line)) ? -1 : known_clear;
  if (referee_ == nullptr) return far_[line] < 0;
  const auto point = [&](int first) -> Point {
    return Eigen::Vector3f{lanes_[first][line], lanes_[first + 1][line], lanes_[first + 2][line]}
        .cast<Coord>();
  };
  return referee_->settle(scene_, point(0), point(0) + point(3), far_[line] < 0);
}

template <class Packet, class Occluded>
void Rays::cast_packets(Occluded occluded) {
  constexpr std::size_t width = sizeof(Packet::tfar) / sizeof(float);
  RTCIntersectContext coherent = context(true);
  Packet packet{};
  std::fill_n(packet.tnear, width, line_start);
  std::fill_n(packet.mask, width, ~0U);
  for (std::size_t first = 0; first < size_; first += width) {
    alignas(64) std::array<int, width> valid{};
    for (std::size_t lane = 0; lane < width; ++lane) valid[lane] = first + lane < size_ ? -1 : 0;
    const std::array<float*, 6> parts{packet.org_x, packet.org_y, packet.org_z,
                                      packet.dir_x, packet.dir_y, packet.dir_z};
    for (std::size_t part = 0; part < parts.size(); ++part)
      std::copy_n(&lanes_[part][first], width, parts[part]);
    std::fill_n(packet.tfar, width, line_end);
    occluded(valid.data(), scene_.get(), &coherent, &packet);
    std::copy_n(packet.tfar, width, &far_[first]);
  }
}

void Rays::cast_stream() {
  RTCIntersectContext chosen = context(call_ == Call::coherent_stream);
  for (std::size_t line = 0; line < size_; ++line) stream_[line] = ray(line);
  rtcOccluded1M(scene_.get(), &chosen, stream_.data(), static_cast<unsigned>(size_), sizeof(RTCRay));
  for (std::size_t line = 0; line < size_; ++line) far_[line] = stream_[line].tfar;
}

void Rays::cast_pointers() {
  RTCIntersectContext coherent = context(true);
  const RTCRayNp rays{lanes_[0].data(), lanes_[1].data(), lanes_[2].data(), near_.data(),
                      lanes_[3].data(), lanes_[4].data(), lanes_[5].data(), times_.data(),
                      far_.data(),      ones_.data(),     zeros_.data(),    zeros_.data()};
  rtcOccludedNp(scene_.get(), &coherent, &rays, static_cast<unsigned>(size_));
}

void Rays::cast() {
  if (size_ == 0) return;
  if (call_ == Call::single || call_ == Call::pointer_stream) std::fill_n(far_.begin(), size_, line_end);
  switch (call_) {
    case Call::single: return;
    case Call::packet4: return cast_packets<RTCRay4>(rtcOccluded4);
    case Call::packet8: return cast_packets<RTCRay8>(rtcOccluded8);
    case Call::packet16: return cast_packets<RTCRay16>(rtcOccluded16);
    case Call::pointer_stream: return cast_pointers();
    default: return cast_stream();
  }
}

}  // namespace areacast::bench
