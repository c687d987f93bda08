#pragma once

#include <concepts>
#include <memory>
#include <type_traits>

namespace carom {

template <class Signature>
class FunctionRef;

/// Refers to a callable that outlives it. Unlike std::function, it never allocates.
template <class Return, class... Arguments>
class FunctionRef<Return(Arguments...)> {
public:
    template <class Callable>
        requires(!std::same_as<Callable, FunctionRef> &&
                 std::is_invocable_r_v<Return, const Callable&, Arguments...>)
    FunctionRef(const Callable& callable)
        : m_callable(std::addressof(callable)),
          m_call([](const void* stored, Arguments... arguments) -> Return {
              return (*static_cast<const Callable*>(stored))(arguments...);
          })
    {
    }

    Return operator()(Arguments... arguments) const { return m_call(m_callable, arguments...); }

private:
    const void* m_callable;
    Return (*m_call)(const void*, Arguments...);
};

} // namespace carom
