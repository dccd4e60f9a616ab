# Completes the desktop client's arguments in bash.
_sandtable() {
    local typed=$2 before=$3 words=""
    case $before in
        --view) words="2d 3d" ;;
        --players) words="human,human human,random human,recruit human,veteran human,general" ;;
        --size) words="1280x720 1920x1080" ;;
        --seed) compopt +o default ;;
        --screenshot) ;;
        *) [[ $typed == -* ]] && words="--plan --players --seed --view --size --screenshot --help --version" ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -F _sandtable -o default sandtable
