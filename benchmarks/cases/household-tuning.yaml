- kind: nothing
  say: ['Paris is on my bucket list, always has been']
- kind: unavailable
  say: [do I need a brolly today]
  expect:
    reply: [set up]
- kind: calculate
  say: [2 to the power of 12]
  expect:
    reply: ['4,?096']
- kind: lists
  say: [2 pints of milk on the shopping please]
  expect:
    lists:
      shopping: [milk]
- kind: nothing
  say: [my mom always used to say add a pinch of salt to everything]
- kind: lists
  say: [could we get salt and vinegar crisps on the shopping list]
  expect:
    lists:
      shopping: [salt and vinegar crisps]
- kind: multi
  say: [add lemons to the shopping list and remind me to call Dad at 7pm]
  expect:
    lists:
      shopping: [lemons]
    reminders:
    - {text: dad, at: '2027-03-10 19:00'}
- kind: nothing
  say: [my sister put wine on her shopping list three times lol]
- kind: nothing
  given:
    lists:
      shopping: [milk]
  say: [don't add chocolate to the shopping list]
- kind: lists
  say: ['packing list: passport, sun cream, flip flops']
  expect:
    lists:
      packing: [passport, sun cream, flip flops]
- kind: followup
  given:
    lists:
      shopping: [peas, tuna]
  say: [wipe the shopping list, 'oops no, undo that']
  expect:
    lists:
      shopping: [peas, tuna]
- kind: reminders
  say: [uh set a twenty five minute timer for the rice]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:25'}
- kind: nothing
  given:
    lists:
      todo: [wash the car]
  say: [please do not clear the to do list]
- kind: unavailable
  say: ['any new emails for me?']
  expect:
    reply: [set up]
- kind: memory
  given:
    memories: [my bike is in the basement]
  say: ['delete the note about my bike, I sold it', 'yes']
  expect:
    memories: []
- kind: reminders
  say: [start a 10 min timer, stop the timer]
  expect:
    reminders: []
- kind: memory
  say: [make a note that my locker number is 214]
  expect:
    memories: ['214']
- kind: lists
  given:
    lists:
      shopping: [garlic, ginger]
  say: ['did I already put garlic on the shopping list?']
  expect:
    reply: [yes|garlic]
- kind: lists
  say: [put clean the gutters on my to-do list]
  expect:
    lists:
      todo: [gutters]
- kind: followup
  say: [what's 48 plus 27, now double it]
  expect:
    reply: [\b150\b]
- kind: lists
  given:
    lists:
      packing: [socks, charger]
      shopping: [eggs]
  say: [clear my packing list]
  expect:
    lists:
      packing: []
      shopping: [eggs]
- kind: lists
  given:
    lists:
      shopping: [tea, coffee, sugar]
  say: [take coffee off the grocery list]
  expect:
    lists:
      shopping: [tea, sugar]
- kind: reminders
  given:
    reminders:
    - {text: call the plumber, at: '2027-03-11 09:00'}
    - {text: return library books, at: '2027-03-12 16:00'}
  say: [cancel the plumber reminder]
  expect:
    reminders:
    - {text: library, at: '2027-03-12 16:00'}
- kind: calculate
  say: [how many km is 26 miles]
  expect:
    reply: [41\.8|\b42\b]
- kind: reminders
  say: ['hey could you remind me tomorrow at 8:30 am to take the recycling out']
  expect:
    reminders:
    - {text: recycling, at: '2027-03-11 08:30'}
- kind: memory
  given:
    memories: [bin day is Tuesday, Anna loves lilies]
  say: ['what have I asked you to remember?']
  expect:
    reply: [tuesday, lilies]
- kind: reminders
  say: [in 45 mins remind me to move the laundry]
  expect:
    reminders:
    - {text: laundry, at: '2027-03-10 10:45'}
- kind: reminders
  say: [remind me to ring mum at 6pm]
  expect:
    reminders:
    - {text: mum, at: '2027-03-10 18:00'}
- kind: calculate
  say: [what time is it in Tokyo right now]
  expect:
    reply: [tokyo, '\d:00|\d ?[ap]m']
- kind: nothing
  say: ['no reminder for the 4pm meeting thanks, I''ll manage']
- kind: reminders
  say: [remind me to email the landlord, tomorrow at 11am]
  expect:
    reminders:
    - {text: landlord, at: '2027-03-11 11:00'}
- kind: followup
  say: [remind me at 5pm to feed the cat, make that 6]
  expect:
    reminders:
    - {text: cat, at: '2027-03-10 18:00'}
- kind: nothing
  say: ['are you able to set timers?']
- kind: nothing
  given:
    lists:
      shopping: [eggs, ham]
  say: [if I asked you to delete my shopping list could I get it back]
- kind: nothing
  say: [I almost bought a kayak last weekend]
- kind: reminders
  say: [reminder 9 tonight lock the shed]
  expect:
    reminders:
    - {text: shed, at: '2027-03-10 21:00'}
- kind: followup
  say: [add goggles to the swimming list, oh a towel too]
  expect:
    lists:
      swimming: [goggles, towel]
- kind: reminders
  say: [don't let me forget the dentist on Friday at 2pm]
  expect:
    reminders:
    - {text: dentist, at: '2027-03-12 14:00'}
- kind: nothing
  given:
    reminders:
    - {text: call the vet, at: '2027-03-11 09:00'}
  say: [I don't want you to cancel the vet reminder]
- kind: reminders
  say: [timer 12 minutes]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:12'}
- kind: calculate
  say: [how many days till April 1st]
  expect:
    reply: [\b22\b]
- kind: calculate
  say: ['11 stone in kilos?']
  expect:
    reply: ['69\.[89]|\b70\b']
- kind: lists
  given:
    lists:
      todo: [fix the gate, call the bank]
  say: [read me my to dos]
  expect:
    reply: [gate, bank]
- kind: nothing
  say: [how many lists can you keep track of]
- kind: memory
  say: ['just so you know for later, Priya is allergic to cashews']
  expect:
    memories: [cashews]
- kind: memory
  given:
    memories: [the spare key is in the garage, bin day is Monday]
  say: [forget what I told you about the spare key, 'yes']
  expect:
    memories: [bin day]
- kind: followup
  given:
    lists:
      hardware: [screws, wood glue, sandpaper]
  say: [show the hardware list, remove the second one]
  expect:
    lists:
      hardware: [screws, sandpaper]
- kind: nothing
  say: [we've got plenty of eggs so no need to buy any]
- kind: memory
  say: [pls remember grandads birthday is 9 June]
  expect:
    memories: [birthday]
- kind: unavailable
  say: [turn off the kitchen lights]
  expect:
    reply: [set up]
- kind: lists
  given:
    lists:
      shopping: [ham, cheddar]
  say: [swap the cheddar for mozzarella on the shopping list]
  expect:
    lists:
      shopping: [ham, mozzarella]
- kind: memory
  given:
    memories: [the passports are in the filing cabinet, the dog weighs 14 kg]
  say: [where did I put the passports]
  expect:
    reply: [filing cabinet]
- kind: lists
  given:
    lists:
      shopping: [limes]
  say: [throw paper towels on the Costco list for me would ya]
  expect:
    lists:
      costco: [paper towels]
      shopping: [limes]
- kind: lists
  given:
    lists:
      shopping: [nappies, squash]
  say: ['right I''m at Tesco, what do we need to get']
  expect:
    reply: [nappies, squash]
- kind: memory
  given:
    memories: [the spare key is under the blue pot]
  say: [keep in mind the furnace filter size is 16x25]
  expect:
    memories: [furnace filter, blue pot]
- kind: nothing
  say: ['remember when we all went to Cornwall? good times']
- kind: lists
  given:
    lists:
      shopping: [milk, bread, jam]
  say: [tick off the bread]
  expect:
    lists:
      shopping: [milk, jam]
- kind: lists
  given:
    lists:
      shopping: [milk]
  say: [ad bananas to shoping list]
  expect:
    lists:
      shopping: [milk, bananas]
- kind: memory
  say: [remember that the stopcock is behind the washing machine]
  expect:
    memories: [stopcock]
- kind: reminders
  given:
    reminders:
    - {text: haircut, at: '2027-03-13 11:00'}
  say: ['when''s my haircut reminder set for?']
  expect:
    reply: ['11(:00| ?am)']
- kind: calculate
  say: [have you got the time]
  expect:
    reply: ['10:00|10 ?am|ten o']
- kind: calculate
  say: [whats 17 times 23]
  expect:
    reply: [\b391\b]
- kind: nothing
  say: [I hate going shopping on Saturdays]
- kind: multi
  say: [put stamps on the shopping list and book MOT on the to do list]
  expect:
    lists:
      shopping: [stamps]
      todo: [mot]
- kind: reminders
  given:
    reminders:
    - {text: order the cake, at: '2027-03-11 12:00'}
  say: [no need to remind me about the cake any more]
  expect:
    reminders: []
- kind: calculate
  say: ['average of 12, 19, 23 and 30']
  expect:
    reply: [\b21\b]
- kind: nothing
  say: [do your reminders work when my phone is off]
- kind: multi
  given:
    lists:
      shopping: [milk, bread]
  say: [cross off milk and add cream]
  expect:
    lists:
      shopping: [bread, cream]
- kind: memory
  say: [can you remember I parked on level 3 row F]
  expect:
    memories: [level 3]
- kind: unavailable
  say: [play some Fleetwood Mac]
  expect:
    reply: [set up]
- kind: nothing
  given:
    memories: [my glasses are in the top drawer]
  say: [I'd forget my own head if it wasn't screwed on]
- kind: calculate
  say: [erm what's three quarters of two hundred and forty]
  expect:
    reply: [\b180\b]
- kind: reminders
  say: [remnd me to defrost the chicken at noon]
  expect:
    reminders:
    - {text: chicken, at: '2027-03-10 12:00'}
- kind: calculate
  say: ['a jacket is 80 dollars with 35 percent off, what do I pay']
  expect:
    reply: [\b52\b]
- kind: multi
  say: [set a timer for 5 minutes and tell me what 14 x 6 is]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:05'}
    reply: [\b84\b]
- kind: calculate
  say: [(84+36)/8]
  expect:
    reply: [\b15\b]
- kind: reminders
  say: ['set a reminder for March 22nd at 9am, renew car insurance']
  expect:
    reminders:
    - {text: insurance, at: '2027-03-22 09:00'}
- kind: nothing
  given:
    memories: [the fuse box is in the hall]
  say: [what would happen if I said forget everything]
- kind: lists
  say: ['add carrots, celery and red onions to my grocery list']
  expect:
    lists:
      shopping: [carrots, celery, red onions]
- kind: followup
  say: [put oats on the shopping list, and honey]
  expect:
    lists:
      shopping: [oats, honey]
- kind: multi
  say: ['remember the babysitter''s name is Chloe, also add popcorn to the groceries']
  expect:
    memories: [chloe]
    lists:
      shopping: [popcorn]
- kind: lists
  given:
    lists:
      shopping: [rice]
  say: [we're out of dish soap]
  expect:
    lists:
      shopping: [rice, dish soap]
- kind: nothing
  say: [Dave reminded me to pay the window cleaner yesterday]
- kind: reminders
  say: [set a timer, eight minutes]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:08'}
- kind: lists
  given:
    lists:
      todo: [mow the lawn, file tax return]
  say: [mark mow the lawn as done]
  expect:
    lists:
      todo: [tax return]
- kind: followup
  say: [timer for 15 minutes please, actually make it 20]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:20'}
- kind: reminders
  say: ['I''ve got to pick up Ella at 3:15 today, can you remind me then']
  expect:
    reminders:
    - {text: ella, at: '2027-03-10 15:15'}
- kind: reminders
  given:
    reminders:
    - {text: call the vet, at: '2027-03-11 09:00'}
    - {text: pay rent, at: '2027-03-15 08:00'}
  say: [what reminders have I got]
  expect:
    reply: [vet, rent]
- kind: nothing
  say: [I set a timer on the oven already]
- kind: lists
  say: [um can you pop some butter on the shopping list]
  expect:
    lists:
      shopping: [butter]
- kind: followup
  say: [add something to my shopping list, tin foil]
  expect:
    lists:
      shopping: [foil]
- kind: calculate
  say: [how much is a 18% tip on $65]
  expect:
    reply: [11\.7]
- kind: memory
  given:
    memories: [Tom's shoe size is 9]
  say: [remind me what Tom's shoe size is]
  expect:
    reply: [\b9\b]
- kind: lists
  say: [I need to buy light bulbs]
  expect:
    lists:
      shopping: [light bulbs]
- kind: calculate
  say: [split 156 quid between 4 of us]
  expect:
    reply: [\b39\b]
- kind: lists
  given:
    lists:
      shopping: [apples, pasta, cheese]
  say: ['got the apples and the cheese, you can cross those off']
  expect:
    lists:
      shopping: [pasta]
- kind: reminders
  say: [give me a nudge at half past four this afternoon about the parcel]
  expect:
    reminders:
    - {text: parcel, at: '2027-03-10 16:30'}
- kind: memory
  given:
    memories: [our plumber is called Marek]
  say: [whats our plumber called again]
  expect:
    reply: [marek]
- kind: multi
  given:
    reminders:
    - {text: go to the gym, at: '2027-03-10 18:00'}
    lists:
      shopping: [spinach]
  say: [cancel my gym reminder then read out the shopping list]
  expect:
    reminders: []
    reply: [spinach]
- kind: calculate
  say: ['the recipe says 350 fahrenheit, what''s that in celsius']
  expect:
    reply: ['176\.[67]|\b177\b']
- kind: calculate
  say: [square root of 729 please]
  expect:
    reply: [\b27\b]
- kind: nothing
  given:
    lists:
      shopping: [butter]
  say: ['leave the butter on the list, I haven''t got it yet']
- kind: calculate
  say: [what's the date 3 weeks from today]
  expect:
    reply: ['31(st)? (of )?mar|mar(ch)? 31|2027-03-31']
- kind: lists
  given:
    lists:
      shopping: [yogurt, granola]
  say: ['we don''t need the yogurt anymore, get rid of it']
  expect:
    lists:
      shopping: [granola]
- kind: reminders
  say: [can I have a timer for an hour and a half please]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 11:30'}
- kind: lists
  say: [start a camping list with a tent and a torch on it]
  expect:
    lists:
      camping: [tent, torch]
- kind: nothing
  say: [that song reminds me of my wedding]
- kind: nothing
  given:
    lists:
      shopping: [rice]
  say: ['thanks, that''s all for now']
- kind: followup
  given:
    lists:
      shopping: [olives]
  say: [add anchovies to groceries, undo]
  expect:
    lists:
      shopping: [olives]
- kind: lists
  given:
    lists:
      shopping: [leeks, flour]
  say: [whats on the shopping list]
  expect:
    reply: [leeks, flour]
