
#include "tests/fuzz/Harness.h"

#include "core/authoring/Nudging.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace graze;
    using namespace graze::fuzz;
    const std::string text(data, data + size);
    for (const Formula::Dialect dialect : {Formula::Dialect::Native, Formula::Dialect::BulletMl}) {
        const tl::expected<Formula, Message> formula = Formula::parse(text, dialect);
        require(formula || !shown(formula.error()).isEmpty());
        if (formula)
            require(std::isfinite(typical(shifted(*formula, 1.5), {.t = 1.25, .volley = 3, .i = 2, .n = 7})));
    }
    return size > 1100 ? -1 : 0;
}
