# The installed program works, and the desktop's and the shell's own tools accept its files.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/support.cmake)
install_component(program)
set(share ${prefix}/share)
set(examples ${share}/doc/carom/resources/examples)

run(${prefix}/bin/carom export ${examples}/01-bounce.carom -o bounce.svg)
file(READ ${scratch}/bounce.svg printed)
expect_printed("<svg ")
run(${prefix}/bin/carom info ${examples}/levels/cavern.tscn --json)
expect_printed("solidArea")

run(desktop-file-validate ${share}/applications/org.carom.Carom.desktop)
run(update-mime-database ${share}/mime)
file(READ ${share}/mime/globs2 printed)
expect_printed("application/x-carom:\\*\\.carom")

run(${prefix}/bin/carom --version)
string(REGEX MATCH "[0-9.]+" version "${printed}")
file(READ ${share}/metainfo/org.carom.Carom.metainfo.xml printed)
expect_printed("<release version=\"${version}\"")

run(sh -c "gzip -dc \"$0\" | groff -man -ww -Tutf8 -P-cbou" ${share}/man/man1/carom.1.gz)
expect_printed("^CAROM\\(1\\).*carom check FILE.*--fail-on-warnings")

function(expect_completion line pattern)
    run(bash -c [[
        source /usr/share/bash-completion/bash_completion
        source "$0"
        COMP_LINE=$1 COMP_POINT=${#1}
        read -ra COMP_WORDS <<<"$1"
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _carom 2>/dev/null
        echo "${COMPREPLY[*]}"]] ${share}/bash-completion/completions/carom ${line})
    expect_printed("^${pattern}\n$")
endfunction()
expect_completion("carom ch" "check")
expect_completion("carom check --se" "--sealed --settings")
expect_completion("carom bake --engine g" "godot")
expect_completion("carom info bo" "bounce.svg")
