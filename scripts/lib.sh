# shellcheck shell=bash
# Set-up that the scripts share. Standard output and input belong to the program, so nothing here touches them.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
[[ $target == /* || $target == ?:* ]] || target=$PWD/$target
oldest_rust=1.95
missing_packages=()
# shellcheck disable=SC2034
native_packages=(--workspace --exclude=hahmo-{ui,worker} --exclude=empty-ui)

say() { printf '%s\n' "$@" >&2; }
die() { say "$@" && exit 1; }
has() { command -v "$1" >/dev/null; }
aside() { "$@" </dev/null >&2; }
as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
app_version() { sed -n 's/^version = "\(.*\)"$/\1/p' "$root/Cargo.toml"; }

# at_least VERSION OLDEST
at_least() { printf '%s\n' "$2" "$1" | sort -C -t . -k 1,1n -k 2,2n; }

# want PACKAGE CHECK...: notes the Debian package for install_wanted, unless the check passes.
want() { "${@:2}" &>/dev/null || missing_packages+=("$1"); }

install_wanted() {
    ((${#missing_packages[@]})) || return 0
    local names=${missing_packages[*]}
    has apt-get || die "Install what Debian calls these packages, then try again: $names"
    ((EUID == 0)) || has sudo || die "Run this as root, then try again: apt-get install $names"
    say "Installing $names"
    # One unreachable source need not stop the installation.
    aside as_root apt-get update -qq || true
    aside as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing_packages[@]}"
    missing_packages=()
}

want_compiler() {
    case $OSTYPE in
    linux*)
        want build-essential cc -E -include stdio.h -x c /dev/null
        want pkg-config has pkg-config
        ;;
    darwin*) xcode-select -p &>/dev/null || die "Install a C compiler with: xcode-select --install" ;;
    esac
}

# macOS and Windows come with theirs.
want_web_view() {
    [[ $OSTYPE != linux* ]] || want libwebkit2gtk-4.1-dev pkg-config --exists webkit2gtk-4.1
}

# SQLite is compiled for the browser with clang, which gcc cannot do.
want_clang() {
    want clang has clang
    want llvm has llvm-ar
}

want_node() {
    want nodejs has node
    want npm has npm
}

need_rust() {
    # A shell that was open when rustup was installed does not know it yet.
    has cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    local version
    version=$(cargo --version 2>/dev/null | cut -d ' ' -f 2) || true
    at_least "${version:-0}" "$oldest_rust" && return
    say "Hahmo needs Rust $oldest_rust or later, and found ${version:-none}. Get it with rustup:"
    has rustup && die "  rustup update stable && rustup default stable"
    die "  curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh"
}

need_rust_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]] && return
    has rustup || die "Rust's $1 target is missing. Install it, or use rustup: https://rustup.rs"
    say "Installing Rust's $1 target"
    aside rustup target add "$1"
}

# need_rust_tool SUBCOMMAND COMPONENT
need_rust_tool() {
    cargo "$1" --version &>/dev/null && return
    has rustup || die "$2 is missing. Install it, or use rustup: https://rustup.rs"
    say "Installing $2"
    aside rustup component add "$2"
}

# need_npm_packages FOLDER
need_npm_packages() {
    [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] && return
    say "Installing the npm packages of $1"
    (cd "$1" && aside npm ci --include=dev --no-audit --no-fund)
}

# crate_licences CARGO_TREE_ARGUMENT...: each crate that is built in, with the licence files that it ships.
crate_licences() {
    local name version licence file
    cargo tree --locked --edges normal --prefix none --no-dedupe --format '{p} {l}' \
        "$@" | grep -v '^hahmo-' | grep . | sort -u |
        while read -r name version licence; do
            printf '==> %s %s: %s\n' "$name" "$version" "$licence"
            for file in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${version#v}"/{LICEN[CS]E,COPYING,NOTICE}*; do
                [[ ! -f $file ]] || cat "$file"
            done
        done
}
