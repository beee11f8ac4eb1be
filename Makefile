# Each target first installs the Debian packages it lacks. CMake does the building.
JOBS ?= $(shell nproc)

.PHONY: build run test lint format clean
.NOTPARALLEL:

build: build/build.ninja
	@scripts/install-packages build
	cmake --build --preset release -j $(JOBS) --target limn

run: build
	cd build && ./limn

test: build
	@scripts/install-packages test
	cmake --build --preset release -j $(JOBS)
	ctest --preset release -j $(JOBS)

lint: build
	@scripts/install-packages lint
	cmake --build --preset release -j $(JOBS)
	$(CXX_FILES) | xargs clang-format --dry-run --Werror
	/usr/bin/python3 -m flake8 scripts bench
	/usr/bin/python3 -m mypy --strict --cache-dir build/mypy scripts bench
	scripts/check_includes.py
	scripts/tidy.py

format:
	@scripts/install-packages lint
	$(CXX_FILES) | xargs clang-format -i

clean:
	rm -rf build build-sanitize

build/build.ninja:
	@scripts/install-packages build
	cmake --preset release

CXX_FILES = find include src tests bench -name '*.cpp' -o -name '*.hpp'
