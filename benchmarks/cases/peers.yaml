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
#           `repeats: true` if it must repeat. Name no date, since the day of the run is not known.
- {say: ["hi there"], reply: ['\b(hi|hello|hey|hiya|howdy|greetings|welcome|morning|afternoon|evening|help|what can i|how are|(good|nice|great|lovely) to)\b']}
- {say: ["who wrote pride and prejudice?"], reply: [austen]}
- {say: ["Just got back from a lovely long walk with the dog, we're both worn out"], reply: ['walk|dog|pup|\brest|relax|tired|worn|\bnap|earned|deserve|feet|fresh air|sounds|lovely|glad']}
- {say: ["Dinner came to £138 and there's 6 of us, how much is that each?"], reply: ['\b23\b|twenty.three']}
- {say: ["whats 350 fahrenheit in celsius"], reply: ['\b(17[5-7]|180)(?!\d)']}
- {say: ["Can you remember that my spare house key is with my neighbour Miriam", "who's got my spare key again?"], reply: [miriam], kept: [miriam]}
- {say: ["add spinach, rice and toothpaste to my shopping list please"], kept: [spinach, rice, toothpaste]}
- {say: ["Put renew passport and descale the kettle on my to-do list", "Add ring the plumber too, then show me the whole list"], reply: [passport, kettle, plumber], kept: [passport, kettle, plumber]}
- {say: ["remind me in 40 minutes to take the washing out"], due: {text: washing, in_minutes: 40}}
- {say: ["I keep forgetting to water the tomatoes, can you remind me every evening at 7:30pm?"], due: {text: tomato, time: "19:30", repeats: true}}
- {say: ["Make a file called packing.txt with these in it: charger, raincoat, sunglasses"], file: {name: packing.txt, text: raincoat}}
- say: ["Have a look at boiler.txt and tell me who's coming and how much it'll cost"]
  files: {boiler.txt: "Annual boiler service\nEngineer: Declan from Oakfield Heating\nCost: 85 pounds, pay on the day\nClear the cupboard before he arrives.\n"}
  reply: ['declan|oakfield', '\b85\b|eighty.five']
