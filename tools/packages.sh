# shellcheck shell=bash disable=SC2034
# The system's packages that each of ./dev's commands needs, and how to get them. "a|b" is the first that apt offers.

# Clang's C++ library reads numbers from version 20 on. Every package with a "#" is of the newest version on offer.
clang_versions=(22 21 20)

base_packages=(g++ cmake ninja-build ccache nlohmann-json3-dev libexpected-dev 'libboost1.81-dev|libboost-dev')
wasm_packages=("${base_packages[@]}" dpkg-dev 'clang-#' 'lld-#' wasi-libc 'libc++-#-dev-wasm32' 'libc++abi-#-dev-wasm32'
    'libclang-rt-#-dev-wasm32' python3)
window_packages=("${wasm_packages[@]}" libpugixml-dev libhwy-dev libtbb-dev libgif-dev libpng-dev qt6-base-dev
    qt6-svg-dev 'qt6-svg-plugins|libqt6svg6' qt6-declarative-dev qt6-qpa-plugins qt6-wayland libgl-dev fonts-dejavu-core
    fonts-noto-cjk qt6-tools-dev qt6-l10n-tools qt6-translations-l10n qt6-image-formats-plugins libsdl2-dev libsndfile1-dev
    libsamplerate0-dev pkgconf bubblewrap esbuild)
runtime_packages=("${wasm_packages[@]}" python3-build python3-setuptools python3-wheel node-typescript)
command -v npm >/dev/null || runtime_packages+=(npm)
test_packages=(locales python3-jsonschema python3-pip python3-pygame mono-mcs luajit 'chromium|chromium-browser')
baseline_packages=(libbox2d-dev libchipmunk-dev libbulletml-dev)
lint_packages=(clang-format 'clang-tidy-#' 'libclang-rt-#-dev' shellcheck jq desktop-file-utils flake8 mypy lua-check)
windows_packages=("${window_packages[@]}" "${runtime_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev)

is_installed() {
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

is_offered() {
    [[ -n $(apt-cache madison "$1") ]]
}

# Prints the first of "a|b" that passes a test.
first_that() {
    local test=$1 package choices
    IFS='|' read -ra choices <<<"$2"
    for package in "${choices[@]}"; do
        if "$test" "$package"; then
            echo "$package"
            return
        fi
    done
    return 1
}

clang_that() {
    local version
    for version in "${clang_versions[@]}"; do
        if "$1" "libc++-$version-dev-wasm32"; then
            echo "$version"
            return
        fi
    done
    return 1
}

# Also sets GRAZE_CLANG to the version of that.
need() {
    local clang wanted package missing=() chosen=() lacking=() as_root=()
    export GRAZE_CLANG=${clang_versions[0]}
    if ! command -v apt-get >/dev/null; then
        echo "Packages are installed for you only where there is apt. Graze needs your system's equivalents of:" >&2
        printf '%s\n' "${@//\#/$GRAZE_CLANG}" | sort -u | paste -sd' ' >&2
        return
    fi
    clang=$(clang_that is_installed) || clang='#'
    GRAZE_CLANG=$clang
    for wanted in $(printf '%s\n' "$@" | sort -u); do
        first_that is_installed "${wanted//\#/$clang}" >/dev/null || missing+=("$wanted")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    [[ $clang != '#' ]] || clang=$(clang_that is_offered) || clang=${clang_versions[-1]}
    GRAZE_CLANG=$clang
    for wanted in "${missing[@]//\#/$clang}"; do
        if package=$(first_that is_offered "$wanted"); then chosen+=("$package"); else lacking+=("$wanted"); fi
    done
    if ((${#lacking[@]})); then
        echo "Graze needs these packages, which this system does not offer: ${lacking[*]}" >&2
        echo "Debian 12 and 13 have them; Ubuntu 24.04 has them in its universe and updates." >&2
        return 1
    fi
    echo "Installing: ${chosen[*]}" >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${chosen[@]}"
}
