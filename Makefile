# Each target first installs the Debian packages it lacks. CMake does the building.
JOBS ?= $(shell nproc)
PREFIX ?= /usr/local

.PHONY: build run test test-sanitize test-threads fuzz install package test-package bench bench-wide bench-programs lint format clean
.NOTPARALLEL:

build: build/build.ninja
	@scripts/install-packages library build
	cmake --build --preset release -j $(JOBS) --target limn

run: build
	cd build && ./limn

test: build
	@scripts/install-packages test
	cmake --build --preset release -j $(JOBS)
	ctest --preset release -j $(JOBS)

# The same tests under AddressSanitizer and UndefinedBehaviorSanitizer, or under ThreadSanitizer.
test-sanitize test-threads: test-%:
	@scripts/install-packages library build test
	cmake --preset $*
	cmake --build --preset $* -j $(JOBS)
	ctest --preset $* -j $(JOBS)

# Findings land in build-fuzz/scratch/NAME. `make fuzz FUZZ=glsl FUZZ_SECONDS=20` runs one target.
FUZZ ?= $$(./fuzz)
FUZZ_SECONDS ?= 300
fuzz:
	@scripts/install-packages library build fuzz
	cmake --preset fuzz
	cmake --build build-fuzz -j $(JOBS) --target fuzz
	cd build-fuzz && for name in $(FUZZ); do \
	    ./fuzz --$$name -max_total_time=$(FUZZ_SECONDS) -timeout=25 -max_len=8192 corpus || exit; done

install: build
	cmake --install build --prefix $(PREFIX)

package: build
	@scripts/install-packages package
	rm -rf build/packages
	cd build && cpack

test-package: package
	JOBS=$(JOBS) packaging/test

bench: bench-programs
	$(IN_XVFB) bench/run.py

bench-wide: bench-programs
	$(IN_XVFB) bench/wide.py

# Configuring again finds the peers that were just installed.
bench-programs: build
	@scripts/install-packages bench
	cmake --preset release
	cmake --build --preset release -j $(JOBS) --target benchmarks

lint: bench-programs
	@scripts/install-packages lint
	cmake --build --preset release -j $(JOBS)
	$(CXX_FILES) | xargs clang-format --dry-run --Werror
	/usr/bin/python3 -m flake8 scripts bench
	/usr/bin/python3 -m mypy --strict --cache-dir build/mypy scripts bench
	scripts/check_includes.py
	scripts/check_docs.py
	scripts/tidy.py

format:
	@scripts/install-packages lint
	$(CXX_FILES) | xargs clang-format -i

clean:
	rm -rf build build-*

build/build.ninja:
	@scripts/install-packages library build
	cmake --preset release

IN_XVFB = xvfb-run -a -s "-screen 0 1280x720x24"
CXX_FILES = find include src tests bench examples -name '*.cpp' -o -name '*.hpp' -o -name '*.inl'
