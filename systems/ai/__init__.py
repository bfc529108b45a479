"""Bots: senses, brains and hands.

Each line may import only those below it:

    bot                    ties the rest together
    brains                 decide what to do, from YAML
    instincts              the judgement that every brain shares: targets, aim, pickups, getting unstuck
    mind                   all that a bot knows, which is what brains and instincts are given
    imitation              the network that moves and aims as recorded people did
    habits                 what it has learned of each opponent
    tactics, trails        what it can work out about maps, weapons, courses and roles
    perception, navigation, motor, prediction, diary, traits
"""
