name: 300 players whose phones stay closed play a whole week
options: {starveHours: 336}
players: [
  {name: Oz, team: first},
  {name: P1}, {name: P2}, {name: P3}, {name: P4}, {name: P5}, {name: P6}, {name: P7}, {name: P8}, {name: P9},
  {name: P10}, {name: P11}, {name: P12}, {name: P13}, {name: P14}, {name: P15}, {name: P16}, {name: P17}, {name: P18},
  {name: P19}, {name: P20}, {name: P21}, {name: P22}, {name: P23}, {name: P24}, {name: P25}, {name: P26}, {name: P27},
  {name: P28}, {name: P29}, {name: P30}, {name: P31}, {name: P32}, {name: P33}, {name: P34}, {name: P35}, {name: P36},
  {name: P37}, {name: P38}, {name: P39}, {name: P40}, {name: P41}, {name: P42}, {name: P43}, {name: P44}, {name: P45},
  {name: P46}, {name: P47}, {name: P48}, {name: P49}, {name: P50}, {name: P51}, {name: P52}, {name: P53}, {name: P54},
  {name: P55}, {name: P56}, {name: P57}, {name: P58}, {name: P59}, {name: P60}, {name: P61}, {name: P62}, {name: P63},
  {name: P64}, {name: P65}, {name: P66}, {name: P67}, {name: P68}, {name: P69}, {name: P70}, {name: P71}, {name: P72},
  {name: P73}, {name: P74}, {name: P75}, {name: P76}, {name: P77}, {name: P78}, {name: P79}, {name: P80}, {name: P81},
  {name: P82}, {name: P83}, {name: P84}, {name: P85}, {name: P86}, {name: P87}, {name: P88}, {name: P89}, {name: P90},
  {name: P91}, {name: P92}, {name: P93}, {name: P94}, {name: P95}, {name: P96}, {name: P97}, {name: P98}, {name: P99},
  {name: P100}, {name: P101}, {name: P102}, {name: P103}, {name: P104}, {name: P105}, {name: P106}, {name: P107},
  {name: P108}, {name: P109}, {name: P110}, {name: P111}, {name: P112}, {name: P113}, {name: P114}, {name: P115},
  {name: P116}, {name: P117}, {name: P118}, {name: P119}, {name: P120}, {name: P121}, {name: P122}, {name: P123},
  {name: P124}, {name: P125}, {name: P126}, {name: P127}, {name: P128}, {name: P129}, {name: P130}, {name: P131},
  {name: P132}, {name: P133}, {name: P134}, {name: P135}, {name: P136}, {name: P137}, {name: P138}, {name: P139},
  {name: P140}, {name: P141}, {name: P142}, {name: P143}, {name: P144}, {name: P145}, {name: P146}, {name: P147},
  {name: P148}, {name: P149}, {name: P150}, {name: P151}, {name: P152}, {name: P153}, {name: P154}, {name: P155},
  {name: P156}, {name: P157}, {name: P158}, {name: P159}, {name: P160}, {name: P161}, {name: P162}, {name: P163},
  {name: P164}, {name: P165}, {name: P166}, {name: P167}, {name: P168}, {name: P169}, {name: P170}, {name: P171},
  {name: P172}, {name: P173}, {name: P174}, {name: P175}, {name: P176}, {name: P177}, {name: P178}, {name: P179},
  {name: P180}, {name: P181}, {name: P182}, {name: P183}, {name: P184}, {name: P185}, {name: P186}, {name: P187},
  {name: P188}, {name: P189}, {name: P190}, {name: P191}, {name: P192}, {name: P193}, {name: P194}, {name: P195},
  {name: P196}, {name: P197}, {name: P198}, {name: P199}, {name: P200}, {name: P201}, {name: P202}, {name: P203},
  {name: P204}, {name: P205}, {name: P206}, {name: P207}, {name: P208}, {name: P209}, {name: P210}, {name: P211},
  {name: P212}, {name: P213}, {name: P214}, {name: P215}, {name: P216}, {name: P217}, {name: P218}, {name: P219},
  {name: P220}, {name: P221}, {name: P222}, {name: P223}, {name: P224}, {name: P225}, {name: P226}, {name: P227},
  {name: P228}, {name: P229}, {name: P230}, {name: P231}, {name: P232}, {name: P233}, {name: P234}, {name: P235},
  {name: P236}, {name: P237}, {name: P238}, {name: P239}, {name: P240}, {name: P241}, {name: P242}, {name: P243},
  {name: P244}, {name: P245}, {name: P246}, {name: P247}, {name: P248}, {name: P249}, {name: P250}, {name: P251},
  {name: P252}, {name: P253}, {name: P254}, {name: P255}, {name: P256}, {name: P257}, {name: P258}, {name: P259},
  {name: P260}, {name: P261}, {name: P262}, {name: P263}, {name: P264}, {name: P265}, {name: P266}, {name: P267},
  {name: P268}, {name: P269}, {name: P270}, {name: P271}, {name: P272}, {name: P273}, {name: P274}, {name: P275},
  {name: P276}, {name: P277}, {name: P278}, {name: P279}, {name: P280}, {name: P281}, {name: P282}, {name: P283},
  {name: P284}, {name: P285}, {name: P286}, {name: P287}, {name: P288}, {name: P289}, {name: P290}, {name: P291},
  {name: P292}, {name: P293}, {name: P294}, {name: P295}, {name: P296}, {name: P297}, {name: P298}, {name: P299}]
steps:
  - start
  - act: {who: Oz, verb: tag, codeOf: P1}
  - tick: 604800
  - expect: {game.endReason: countdown, players.Oz.teamId: zombies, scores.Oz: 1, players.P299.teamId: humans}
