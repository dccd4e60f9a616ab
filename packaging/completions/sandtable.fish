# Completes the desktop client's arguments in fish.
complete -c sandtable -l plan -d 'Open the scenario in the planner'
complete -c sandtable -l players -x -a 'human,human human,random human,recruit human,veteran human,general' -d 'Who plays each side'
complete -c sandtable -l seed -x -d 'The seed of the dice'
complete -c sandtable -l view -x -a '2d 3d' -d 'How the table is shown'
complete -c sandtable -l size -x -a '1280x720 1920x1080' -d 'The size of the window'
complete -c sandtable -l screenshot -r -d 'Write the first frame to a PNG file, and exit'
complete -c sandtable -s h -l help -d 'Print help'
complete -c sandtable -s V -l version -d 'Print the version'
