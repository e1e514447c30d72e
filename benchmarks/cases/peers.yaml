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
- {say: ["What is the capital of Portugal?"], reply: [lisbon]}
- {say: ["Put oats and honey on my shopping list"], kept: [oats, honey]}
- {say: ["Remind me every day at 8am to feed the cat"], due: {text: cat, time: "08:00", repeats: true}}
