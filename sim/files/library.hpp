// The features and creatures that a scenario can name. Each is read when it is first asked for.
#pragma once

#include <map>

#include "sim/files/yaml/node.hpp"
#include "sim/rules/feature.hpp"
#include "sim/rules/scale.hpp"

namespace areacast {

/// Not for use from several threads at once.
class Library {
 public:
  enum class Shelf { features, creatures, conditions };

  /// A definition, as a tree or as one line of a built-in library that is still to be parsed.
  struct Entry {
    std::string written;  ///< its name as it was written
    std::string origin;   ///< the library or file that it comes from
    std::optional<Node> node;
    std::string_view line;
    std::shared_ptr<const Entry> replaces;  ///< an earlier definition, which this one may be `like`
  };

  /// A later definition replaces an earlier one.
  void define(Shelf shelf, Entry entry);
  void set_scale(const Scale& scale) { scale_ = scale; }
  const Scale& scale() const { return scale_; }

  bool has(Shelf shelf, std::string_view name) const;
  /// In their key forms, sorted.
  std::vector<std::string> names(Shelf shelf) const;
  const Entry& entry(Shelf shelf, std::string_view name) const;
  /// The definition that `name` holds the name of, with what it is `like` filled in.
  Node definition(Shelf shelf, const Node& name) const;
  /// `node` over whatever it is `like`.
  Node resolved(Shelf shelf, const Node& node) const;

  /// Throws InputError at `name` if there is none.
  FeatureRef feature(const Node& name) const;
  FeatureRef feature(const std::string& name) const { return feature(Node::scalar(name, {})); }

 private:
  Node resolved(Shelf shelf, const Node& node, const Entry* self, int depth) const;
  const Entry& find(Shelf shelf, const Node& name) const;

  std::map<std::pair<Shelf, std::string>, Entry> entries_;
  mutable std::map<std::string, FeatureRef> features_;
  Scale scale_;
};

}  // namespace areacast
