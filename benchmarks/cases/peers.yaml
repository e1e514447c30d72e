# Tasks that any assistant can do with local tools alone. Each is played in a new, empty home in London, on the day
# and at the time of the run, and is right when everything that it lists holds. Nobody answers a question that the
# assistant asks, so each message must be complete. Words match as parts of the real text, in any letter case.
#
#   say:    the messages, in order, in one conversation (one or two)
#   files:  text files that are there first, by name
#   reply:  regular expressions that the last reply must all match
#   kept:   words that must all be stored afterwards, anywhere but in the chat's own log: a list, a memory or a file
#   file:   a file that must be there afterwards, as {name, text}, where `text` is a word in it
#   due:    a reminder or repeated task that must be set afterwards, as {text, time, in_minutes, repeats}.
#           `text` is a word of it. Give either `time`, the "HH:MM" at which it is next due, or `in_minutes`.
- {say: ["hey, hello there"], reply: ['\b(hi|hey|hello|hiya|howdy|greetings|welcome|morning|afternoon|evening|help|what|how|here|ready)']}
- {say: ["Who was it that wrote Frankenstein?"], reply: ['shelley']}
- {say: ["Finally got the sofa to myself and a cup of tea. How's your day been?"], reply: ['\b(tea|cuppa|sofa|day|good|well|fine|great|thank|enjoy|lovely|nice|sounds|relax|quiet|ask)']}
- {say: ["dinner came to £138 and there were 6 of us, what's that each?"], reply: ['\b23\b|twenty.three']}
- {say: ["how many km is 15 miles"], reply: ['\b24(?!\d)|twenty.four']}
- {say: ["Can you remember that our spare key is with Marjorie next door?", "Who's got our spare key again?"], reply: ['marjorie'], kept: ["marjorie"]}
- {say: ["stick olive oil on my shopping list please"], kept: ["olive oil"]}
- {say: ["Add sunscreen and goggles to my packing list.", "ok, show me what's on the packing list"], reply: ['sun.?screen', 'goggles'], kept: ["sunscreen", "goggles"]}
- {say: ["Remind me in 40 minutes to take the washing out"], due: {text: "washing", in_minutes: 40}}
- {say: ["I keep forgetting my vitamins. Could you remind me to take them every day at 8:15am?"], due: {text: "vitamin", time: "08:15", repeats: true}}
- {say: ["Make a file called gift-ideas.txt and put \"a telescope for Dad\" in it."], file: {name: "gift-ideas.txt", text: "telescope"}}
- {say: ["Have a look at boiler.txt - how much did the repair cost in total?"], files: {boiler.txt: "Boiler repair, Hartley Heating\nEngineer: Sam Okafor\nReplaced the pressure valve.\nParts: 62 pounds\nLabour: 115 pounds\nTotal paid: 177 pounds\nNext service due in October.\n"}, reply: ['\b177\b']}
