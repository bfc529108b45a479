extends: tdm
description: Each post that your side has claimed pays every five seconds.
zones: {post: {place: spread}}
rules:
  kills: null
  take: {each: second, for: alone_in(post), do: claim(post)}
  pay: {each: seconds(5), do: score(owned(post))}
