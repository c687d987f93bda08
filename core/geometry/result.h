#pragma once

#include <utility>
#include <variant>

namespace carom {

/// Why a geometric result does not exist.
enum class Undefined {
    NoDirection,
    OntoZeroVector,
    CoincidentPoints,
    AtRest,
    NeverMeets,
    StartsInside,
    NoWayOut,
    NoWalls,
    TooLarge,
};

/// A clause for people, without a capital or full stop.
const char* describe(Undefined reason);

/// A value, or the reason why there is none.
template <class T, class Error = Undefined>
class [[nodiscard]] Result {
public:
    Result(T value) : m_held(std::move(value)) {}
    Result(Error error) : m_held(std::move(error)) {}

    explicit operator bool() const { return m_held.index() == 0; }
    const T& operator*() const { return std::get<0>(m_held); }
    T& operator*() { return std::get<0>(m_held); }
    const T* operator->() const { return &**this; }
    T* operator->() { return &**this; }
    const Error& error() const { return std::get<1>(m_held); }

private:
    std::variant<T, Error> m_held;
};

/// Joins lambdas into one visitor for std::visit.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace carom
