# shellcheck shell=bash
# Makes bare Debian roots and runs commands in them. Source it as root, with $roots set to the folder that holds them.
#
# Nothing of the host is ever mounted in a root: files go in as copies. A root's own mounts (/proc, /dev/pts) exist only
# in the namespaces of one command, whose processes end with it. So removing a root cannot reach anything else.
: "${roots:?}"

# The host's Debian repositories, one a line, as "URI SUITE COMPONENT"; with a suite, that one alone.
# shellcheck disable=SC2016 # The fields are apt's.
repositories() {
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Identifier: Packages' \
        ${1:+"Release: $1"} | sort -u
}

host_suite() { sed -n 's/^VERSION_CODENAME=//p' /etc/os-release; }

# inside ROOT USER COMMAND: runs a shell command in that user's home, with a fresh environment but for the variables
# that reach the network, the display and the locale, which ccache hashes.
inside() {
    local root=$roots/$1 user=$2 name kept=()
    for name in LANG LC_ALL DISPLAY JOBS {http,https,no}_proxy; do
        [[ -z ${!name:-} ]] || kept+=("$name=${!name}")
    done
    # shellcheck disable=SC2016
    setpriv --pdeathsig KILL unshare --mount --propagation private --pid --fork --kill-child sh -ec '
        mount --bind "$0" "$0"
        cd "$0"
        mount -t proc proc proc
        mount -t sysfs -o ro sysfs sys
        mount -t tmpfs tmpfs dev/shm
        mount -t devpts -o newinstance,ptmxmode=0666 devpts dev/pts
        pivot_root . mnt
        cd /
        hash -r
        umount -l /mnt
        "$@"' "$root" env -i PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin "${kept[@]}" \
        runuser -u "$user" -- bash -ec "cd; $3"
}

# give ROOT USER SOURCE PATH: copies a file or folder to that path below the user's home, but for what is newer there.
give() {
    local home=$roots/$1/home/$2
    mkdir -p "$(dirname "$home/$4")"
    cp -auT "$3" "$home/$4"
    chown -R --reference="$home" "$home/${4%%/*}"
}

# make_root ROOT SUITE: replaces it with a minimal system that has the host's mirror, and two plain users.
make_root() {
    local root=${roots:?}/${1:?} base=$roots/base-$2 mirror
    if [[ ! -d $base ]]; then
        read -r mirror _ < <(repositories "$(host_suite)")
        rm -rf --one-file-system "$base.part"
        unshare --mount --propagation private debootstrap --variant=minbase "$2" "$base.part" "$mirror" >"$base.log"
        rm "$base.part"/var/cache/apt/archives/*.deb
        mv "$base.part" "$base"
    fi
    rm -rf --one-file-system "$root"
    cp -a "$base" "$root"
    cp -L /etc/resolv.conf "$root/etc/"
    printf '127.0.0.1 localhost %s\n' "$(uname -n)" >"$root/etc/hosts"
    [[ $2 != "$(host_suite)" ]] || repositories | sed 's/^/deb /' >"$root/etc/apt/sources.list"
    { apt-config dump | grep -E '^Acquire::(https?::|Check-)' || true; } >"$root/etc/apt/apt.conf.d/50host"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/quick"
    # A private mirror's certificate authorities, for when ca-certificates is installed.
    [[ ! -d /usr/local/share/ca-certificates ]] || cp -rL /usr/local/share/ca-certificates "$root/usr/local/share/"
    # An installed server must not start: it would listen in the host's network.
    printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
    chmod +x "$root/usr/sbin/policy-rc.d"
    inside "$1" root 'useradd -m builder; useradd -m analyst; chmod 700 /home/*'
}

# install_in ROOT PACKAGE...: with their dependencies, and nothing that they only recommend.
install_in() {
    inside "$1" root "apt-get -qq update
        DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends ${*:2}" >"$roots/$1-apt.log"
}
