# shellcheck shell=bash disable=SC2034
# The system's packages that each of ./dev's commands needs, and how to get them. "a|b" is the first that apt offers.

# Clang's C++ library reads numbers from version 20 on. Every package with a "#" is of the newest version on offer.
clang_versions=(22 21 20)

base_packages=(g++ cmake ninja-build ccache nlohmann-json3-dev libexpected-dev 'libboost1.81-dev|libboost-dev' libstb-dev python3)
wasm_packages=(binaryen dpkg-dev 'clang-#' 'lld-#' wasi-libc 'libc++-#-dev-wasm32' 'libc++abi-#-dev-wasm32'
    'libclang-rt-#-dev-wasm32')
page_packages=("${base_packages[@]}" "${wasm_packages[@]}" esbuild)
window_packages=("${base_packages[@]}" libpugixml-dev libhwy-dev libagg-dev libwebp-dev libtbb-dev libgif-dev libpng-dev qt6-base-dev
    'libqt6opengl6-dev|qt6-base-dev' qt6-svg-dev 'qt6-svg-plugins|libqt6svg6' qt6-qpa-plugins qt6-wayland libgl-dev fonts-dejavu-core
    fonts-noto-cjk qt6-tools-dev qt6-l10n-tools qt6-image-formats-plugins libsdl2-dev libsndfile1-dev libsamplerate0-dev
    pkgconf bubblewrap libzip-dev libxlsxwriter-dev wabt)
command -v npm >/dev/null || { window_packages+=(npm) && page_packages+=(npm); }
program_packages=("${window_packages[@]}" "${page_packages[@]}")
library_packages=("${base_packages[@]}" dpkg-dev libpugixml-dev libhwy-dev libagg-dev libwebp-dev python3-build python3-setuptools python3-wheel)
runtime_packages=("${library_packages[@]}" "${wasm_packages[@]}" node-typescript esbuild node-pako)
command -v npm >/dev/null || runtime_packages+=(npm)
binding_packages=(cpp python3 python3-pycparser)
test_packages=(default-jdk-headless python3-openpyxl locales python3-jsonschema python3-pip python3-pygame python3-numpy mono-mcs love xvfb xauth libgl1-mesa-dri
    ffmpeg "${binding_packages[@]}" 'chromium|chromium-browser')
baseline_packages=(libbox2d-dev libchipmunk-dev libbulletml-dev)
lint_packages=(clang-format 'clang-tidy-#' 'libclang-rt-#-dev' shellcheck jq desktop-file-utils flake8 mypy lua-check python3-numpy)
windows_packages=("${program_packages[@]}" "${runtime_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev)

have() {
    local program
    for program; do
        command -v "$program" >/dev/null || return
    done
}

has_apt() {
    have apt-get apt-cache dpkg-query
}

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

# Runs apt-get as root, and waits while another program holds one of its locks. apt's own option for that covers neither
# the lock of `update` nor that of the downloads.
apt_get() {
    local errors as_root=() has_said=
    ((EUID == 0)) || as_root=(sudo)
    until { errors=$("${as_root[@]}" env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" 2>&1 >&3); } 3>&1; do
        if [[ $errors != *"Could not get lock"* ]]; then
            echo "$errors" >&2
            return 1
        fi
        [[ $has_said ]] || printf 'Waiting for another program that is using apt.\n%s\n' "${errors%%$'\n'*}" >&2
        has_said=yes
        sleep 2
    done
    [[ -z $errors ]] || echo "$errors" >&2
}

# What `need` was asked for where it cannot install anything.
unchecked=()

list_unchecked() {
    ((${#unchecked[@]})) || return 0
    echo "Packages are installed for you only where there is apt. Graze needs your system's equivalents of:" >&2
    printf '%s\n' "${unchecked[@]//\#/$GRAZE_CLANG}" | sort -u | paste -sd' ' - >&2
}

# Installs those that are missing. Also sets GRAZE_CLANG to the version of Clang.
need() {
    local clang wanted package missing=() chosen=() lacking=()
    export GRAZE_CLANG=${clang_versions[0]}
    if ! has_apt; then
        unchecked+=("$@")
        return
    fi
    clang=$(clang_that is_installed) || clang='#'
    GRAZE_CLANG=$clang
    for wanted in $(printf '%s\n' "$@" | sort -u); do
        first_that is_installed "${wanted//\#/$clang}" >/dev/null || missing+=("$wanted")
    done
    ((${#missing[@]})) || return 0
    apt_get update || return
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
    apt_get install -y --no-install-recommends "${chosen[@]}"
}
