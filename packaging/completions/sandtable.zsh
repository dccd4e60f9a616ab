#compdef sandtable

_arguments -S \
    '--plan[Open the scenario in the planner]' \
    '--players=[Who plays each side]:players:(human,human human,random human,recruit human,veteran human,general)' \
    '--seed=[The seed of the dice]:seed: ' \
    '--view=[How the table is shown]:view:(2d 3d)' \
    '--size=[The size of the window]:size:(1280x720 1920x1080)' \
    '--screenshot=[Write the first frame to a PNG file, and exit]:file:_files' \
    '(- :)'{-h,--help}'[Print help]' \
    '(- :)'{-V,--version}'[Print the version]' \
    '::scenario, campaign or save:_files'
