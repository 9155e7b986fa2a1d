"""An agent that takes any allowed action, against the bot `normal`, through PettingZoo."""

from phaseten.env import env

table = env(seats=["agent", "normal"], rules={"phases": "five"})
table.reset(seed=1)
for agent in table.agent_iter():
    observation, reward, terminated, truncated, _ = table.last()
    if terminated or truncated:
        print(agent, "gets", reward)
        table.step(None)
    else:
        table.step(table.action_space(agent).sample(observation["action_mask"]))
