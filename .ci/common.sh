# Shared by .ci/windows and .ci/package, which source it. For Debian; installing needs root.
# Wine's prefix, Windows Python and the wheels are kept in a cache folder, so a second run is quick.
export PIP_DISABLE_PIP_VERSION_CHECK=1 PYGAME_HIDE_SUPPORT_PROMPT=1
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${TALLY_ARCADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tally-arcade}
work=$(mktemp -d)
started=()
mkdir -p "$cache"

clean_up() {
    [[ ${WINEPREFIX:-} != "$work"/* ]] || wineserver -k 2>/dev/null || true
    ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
    chmod -R u+w "$work"
    rm -rf "$work"
}
trap clean_up EXIT

step() { printf '\n== %s\n' "$1"; }

# Takes COMMAND:PACKAGE pairs, and installs the package of each command that is missing.
need() {
    local pair missing=()
    for pair in "$@"; do
        command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
    done
    python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
    if ((${#missing[@]})); then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    fi
}

# Copies the checkout as it is now, less what git ignores, into a new folder.
copy_checkout() {
    need git:git
    mkdir "$1"
    git -C "$checkout" ls-files -z --cached --others --exclude-standard |
        tar -C "$checkout" --null --ignore-failed-read -T - -cf - | tar -C "$1" -xf -
}

# Starts an X server and a window manager of our own, and points DISPLAY at it.
start_x() {
    need Xvfb:xvfb xdotool:xdotool openbox:openbox
    mkfifo "$work/display"
    Xvfb -displayfd 3 -noreset -screen 0 1920x1080x24 3>"$work/display" 2>/dev/null &
    started+=($!)
    export DISPLAY=:$(<"$work/display")
    unset WAYLAND_DISPLAY SDL_VIDEODRIVER SDL_AUDIODRIVER
    export SDL_FRAMEBUFFER_ACCELERATION=0 # Software OpenGL makes a flip 18 times slower.
    # Its own settings, so that Alt+F4 closes a window whatever the user's are.
    openbox --sm-disable --config-file /etc/xdg/openbox/rc.xml >/dev/null 2>&1 &
    started+=($!)
}

# Makes `wine python` Windows Python 3.11, in a fresh copy of a Windows 10 prefix.
start_wine() {
    need wine:wine wineserver:wine64
    if [[ ! -e $cache/python/ready ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "Windows Python comes from conda-forge: install micromamba, and run this again." >&2
            exit 1
        fi
        rm -rf "$cache/python"
        micromamba create -q -y -r "$cache/mamba" -p "$cache/python" --platform win-64 \
            -c conda-forge python=3.11
        touch "$cache/python/ready"
    fi
    # conda-forge's Python comes without the py launcher that the README's command starts with.
    cp -n "$cache/python/python.exe" "$cache/python/py.exe" 2>/dev/null || true
    export WINEDEBUG=-all WINEPATH="Z:$cache/python;Z:$cache/python/Library/bin" LANG=C.UTF-8
    # Wine's own C runtime gets file locks wrong, so Python's copy goes first.
    export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b'
    if [[ ! -e $cache/prefix/ready ]]; then
        export WINEPREFIX=$cache/prefix
        rm -rf "$WINEPREFIX"
        wineboot -i </dev/null 2>&1 | cat
        wine winecfg -v win10 </dev/null 2>&1 | cat
        wineserver -w
        # Wine links Documents and its like to the real home folder.
        find "$WINEPREFIX/drive_c/users" -type l -exec sh -c 'rm "$1" && mkdir "$1"' - {} \;
        touch "$WINEPREFIX/ready"
    fi
    # Each run has its own registry and user folders. Windows itself is large, and is linked.
    export WINEPREFIX=$work/prefix
    mkdir -p "$WINEPREFIX/drive_c"
    tar -C "$cache/prefix" --exclude ./drive_c/windows -cf - . | tar -C "$WINEPREFIX" -xf -
    ln -s "$cache/prefix/drive_c/windows" "$WINEPREFIX/drive_c/windows"
}

# Fetches Windows wheels for the pip under Wine, which is kept off the network.
fetch_wheels() {
    [[ -x $cache/linux/bin/pip ]] || python3 -m venv "$cache/linux"
    "$cache/linux/bin/pip" download -q -d "$cache/wheels" --platform win_amd64 \
        --python-version 3.11 --only-binary=:all: "$@"
}

# Runs a Windows program. Python under Wine needs its standard streams to be pipes.
windows() {
    env -u PIP_CERT PIP_NO_INDEX=1 PIP_FIND_LINKS="Z:$cache/wheels" wine "$@" </dev/null 2>&1 | cat
}
