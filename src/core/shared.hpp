#pragma once

#include <memory>
#include <utility>

namespace limn {

/// Large immutable data that is cheap to copy and still compares by value, so a reload sees what changed.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : value_{std::make_shared<const T>(std::move(value))} {}

    [[nodiscard]] const T* get() const { return value_.get(); }
    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    explicit operator bool() const { return value_ != nullptr; }

    bool operator==(const Shared& other) const {
        return value_ == other.value_ || (value_ && other.value_ && *value_ == *other.value_);
    }

private:
    std::shared_ptr<const T> value_;
};

}  // namespace limn
