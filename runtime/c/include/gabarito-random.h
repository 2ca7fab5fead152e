/* These uniform distributions return the scenario's draws. src/execute/languages/c-habits.ts
 * rewrites a C++ submission to use them. They are inside std, so that name lookup finds them
 * wherever it would find the real ones. */
#ifdef __cplusplus
#include <random>

extern "C" bool gabarito_draw_index(unsigned long long last, unsigned long long *index);
extern "C" bool gabarito_draw_fraction(double *fraction);

namespace std {
namespace gabarito_steered {

template <class Integer = int>
struct uniform_int_distribution : std::uniform_int_distribution<Integer> {
  using Standard = std::uniform_int_distribution<Integer>;
  using Standard::Standard;

  template <class Engine> Integer operator()(Engine &engine) {
    return (*this)(engine, this->param());
  }

  template <class Engine> Integer operator()(Engine &engine, const typename Standard::param_type &range) {
    unsigned long long first = range.a(), last = range.b(), index;
    if (gabarito_draw_index(last - first, &index)) return Integer(first + index);
    return Standard::operator()(engine, range);
  }
};

template <class Number = double>
struct uniform_real_distribution : std::uniform_real_distribution<Number> {
  using Standard = std::uniform_real_distribution<Number>;
  using Standard::Standard;

  template <class Engine> Number operator()(Engine &engine) {
    return (*this)(engine, this->param());
  }

  template <class Engine> Number operator()(Engine &engine, const typename Standard::param_type &range) {
    double fraction;
    if (gabarito_draw_fraction(&fraction)) return range.a() + (range.b() - range.a()) * fraction;
    return Standard::operator()(engine, range);
  }
};

#ifdef __cpp_deduction_guides
template <class T> uniform_int_distribution(T) -> uniform_int_distribution<T>;
template <class T> uniform_int_distribution(T, T) -> uniform_int_distribution<T>;
template <class T> uniform_real_distribution(T) -> uniform_real_distribution<T>;
template <class T> uniform_real_distribution(T, T) -> uniform_real_distribution<T>;
#endif

}
}
#endif
