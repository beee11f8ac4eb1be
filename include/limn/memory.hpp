#pragma once

namespace limn {

/// Tells malloc to keep freed memory, because software drivers allocate and free megabytes every frame. It acts on
/// the whole process, so the library never calls it: a program does, at the top of `main`.
void keep_freed_memory();

}  // namespace limn
