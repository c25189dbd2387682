# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it from the repository's root.
# Whatever is installed already is used; the rest goes into a cache folder.

TOOLS=${WINNABLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/winnable}
PATH=$PATH:$TOOLS/bin
CROSS_RUST=1.96.0

# conda_env NAME PACKAGE...: installs conda-forge packages into $TOOLS/NAME, once.
conda_env() (
    local prefix=$TOOLS/$1
    shift
    # One install at a time, where there is `flock`: CI's lanes share the package cache.
    mkdir -p "$TOOLS" && exec 9>"$TOOLS/.lock"
    ! command -v flock >/dev/null || flock 9
    [ -e "$prefix/.complete" ] && return
    command -v micromamba >/dev/null || {
        echo "need $*: install it, or install micromamba to have it fetched" >&2
        return 1
    }
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge "$@" >&2
    touch "$prefix/.complete"
)

# conda_tool PROGRAM [PACKAGE]: puts a program on the path, from the conda-forge package of its name.
conda_tool() {
    command -v "$1" >/dev/null && return
    local package=${2:-$1}
    conda_env "$package" "$package"
    mkdir -p "$TOOLS/bin"
    ln -sf "$TOOLS/$package/bin/$1" "$TOOLS/bin/$1"
}

# cargo_tool PROGRAM CRATE: puts a program on the path, from crates.io. It is built without
# optimisation, whatever its manifest asks for, which takes a fraction of the time.
cargo_tool() {
    command -v "$1" >/dev/null ||
        CARGO_PROFILE_DEV_DEBUG=false cargo install -q --locked --debug --root "$TOOLS" \
            --config 'profile.dev.package."*".opt-level=0' "$2"
}

# apt_get ARG...: one at a time, since CI's lanes may all need it.
apt_get() (
    mkdir -p "$TOOLS" && exec 9>"$TOOLS/.apt-lock"
    flock 9
    local sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -y -qq "$@" >/dev/null
)

# debian_packages PACKAGE...: installs those that are missing.
debian_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    apt_get update
    apt_get install --no-install-recommends "$@"
}

# release_cargo COMMAND ARG...: runs cargo on the one release build that the checks share. The
# packages named here would spend longer being optimised than being run.
release_cargo() {
    local lightly=()
    for package in winnable-cli winnable-differential clap_builder schemars toml ron; do
        lightly+=(--config "profile.release.package.$package.opt-level=1")
    done
    cargo "$1" -q --release --workspace "${lightly[@]}" "${@:2}"
}

release_build() {
    release_cargo build --lib --bins --examples
}

# The games' names, from the library's list of games.
game_names() {
    sed -nE 's/^ +[0-9]+ => \w+, (\w+) = .*/\1/p' src/games.rs | xargs
}

has_target() {
    [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]
}

cross_toolchain() {
    conda_env "rust-$CROSS_RUST" "rust=$CROSS_RUST" "rust-src=$CROSS_RUST" \
        "rust-std-wasm32-unknown-unknown=$CROSS_RUST"
    PATH=$TOOLS/rust-$CROSS_RUST/bin:$PATH
}

# wasm_cargo COMMAND ARG...: runs cargo for 32-bit WebAssembly.
wasm_cargo() (
    has_target wasm32-unknown-unknown || cross_toolchain
    cargo "$1" --target wasm32-unknown-unknown "${@:2}"
)

# bare_cargo COMMAND ARG...: runs cargo for a microcontroller without `std` or atomics.
bare_cargo() (
    if has_target thumbv6m-none-eabi; then
        cargo "$1" --target thumbv6m-none-eabi "${@:2}"
    else
        cross_toolchain
        RUSTC_BOOTSTRAP=1 cargo "$1" -Zbuild-std=core,alloc --target thumbv6m-none-eabi "${@:2}"
    fi
)

# first_block LANGUAGE FILE: the first block of code in that language in a Markdown file.
first_block() {
    awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } inside && /^```/ { exit } inside' "$2"
}
