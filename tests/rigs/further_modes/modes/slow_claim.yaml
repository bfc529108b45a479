extends: domination
description: It takes four seconds to claim a post.
counters: {progress: {lasts: life}}
rules:
  take: {do: add(progress)}
  lapse: {each: exit(post), do: "set(progress, 0)"}
  taken: {when: progress >= 4, do: [claim(post), "set(progress, 0)"]}
