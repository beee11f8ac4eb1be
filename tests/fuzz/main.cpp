#include <fmt/core.h>

#include "core/keyword.hpp"
#include "mutate.hpp"
#include "scratch.hpp"

namespace {

const limn::fuzz::Target* target = nullptr;
std::vector<limn::fuzz::Sample> samples;

}  // namespace

/// libFuzzer passes over arguments that begin with two dashes, so `--NAME` chooses the target. With none it lists them.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const std::string_view first = *count > 1 ? (*arguments)[1] : "";
    if (first.starts_with("--")) target = limn::find_named(limn::fuzz::targets(), first.substr(2));
    if (target == nullptr) {
        for (const auto& each : limn::fuzz::targets()) fmt::print("{}\n", each.name);
        std::exit(first.empty() ? 0 : 2);
    }
    samples = enter_scratch(*target);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    if (size == 0) return 0;
    const auto& sample = samples[static_cast<unsigned char>(data[0]) % samples.size()];
    limn::fuzz::overwrite(sample.file, {data + 1, size - 1});
    target->read(sample.file);
    limn::fuzz::overwrite(sample.file, sample.bytes);
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    if (size == 0 || seed % 3 == 0) return LLVMFuzzerMutate(data, size, room);
    const auto& donor = samples[seed / 3 % samples.size()];
    return 1 + limn::fuzz::mutated({data + 1, size - 1}, donor.bytes, seed).copy(data + 1, room - 1);
}
